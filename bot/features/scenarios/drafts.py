"""What an upload gave, while it waits for Confirmer. It may be large, so it is stored as pictures are."""

import asyncio
import zlib
from dataclasses import dataclass
from functools import partial

from bot.core import pictures
from bot.core.context import Context
from bot.db import pictures as stored_pictures
from bot.db.play.store import Store
from bot.model.storing.documents import adapter
from ordo_rules.errors import RuleError

from .reading import Reading


@dataclass(frozen=True, slots=True)
class Draft:
    reading: Reading
    files: dict[str, str]  # of its pictures, by their path in the upload


async def park(store: Store, server: int, draft: Draft) -> str:
    packed = await asyncio.to_thread(lambda: zlib.compress(adapter(Draft).dump_json(draft), 1))
    return await store.rewrite(server, partial(stored_pictures.park, server, packed))


async def fetch(ctx: Context, name: str) -> Draft:
    if (packed := await pictures.kept(ctx).read(name)) is None:
        raise RuleError("scenario-expired")
    draft: Draft = await asyncio.to_thread(lambda: adapter(Draft).validate_json(zlib.decompress(packed)))
    return draft
