"""A Loge that has pictures travels in a zip, with them. Those that do not fit follow, in zips of their own."""

import asyncio
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.core import pictures
from bot.core.actions import Call, query
from bot.core.context import Context
from bot.core.play import Game, Request
from bot.core.views import Note
from bot.db.pictures import Pictures, server_of
from bot.db.play.store import Store
from bot.db.removal import staging
from bot.features.campaign import loges
from bot.features.campaign.loges import Place
from bot.model.phrases import term
from bot.model.pictures import MAX_KEPT, MAX_STORED
from bot.pictures import packing
from bot.pictures.intake import Incoming, Intake
from bot.pictures.packing import Packed
from ordo_rules.errors import RuleError, require

from . import loge_file, transfers
from .loge_file import Limits

LOGE = f"loge.{loge_file.EXTENSION}"
_MOST_MEMBERS = 4 * MAX_KEPT  # macOS adds one of its own to each


async def pictures_of(store: Store, loge_id: int) -> list[Packed]:
    """What was withdrawn stays behind, as its words do."""
    kept = Pictures(store.query, await server_of(store.query, loge_id))
    return await packing.found(kept, await kept.named(loge=loge_id))


async def receive(
    game: Game, request: Request, content: bytes, limits: Limits, name: str | None, place: Place, intake: Intake
) -> Call:
    """Any file of an export. Only the pictures that a record names are taken."""
    if not content.startswith(b"PK"):
        return await transfers.receive(game, request, content, limits, name, place)
    archive = await asyncio.to_thread(_Archive, content)
    kept = Pictures(game.store.query, request.address.server)
    if LOGE not in archive.members:
        require(any(map(pictures.is_upload, archive.members)), "loge-file-foreign")
        require(wanted := archive.among(await kept.named()), "loge-pictures-first")
        await intake.restore(wanted)
        return pictures_added(len(wanted))
    call = await transfers.receive(game, request, await archive.read(LOGE, limits.packed), limits, name, place)
    try:
        await intake.restore(archive.among(await kept.named(loge=call.args[0])))
    except RuleError:
        await staging.abandon(game.store, call.args[0])
        raise
    return call


@query("loge-pictures")
async def pictures_added(ctx: Context, count: int) -> None:
    loges.require_manager(ctx)
    missing = len(await pictures.kept(ctx).missing())
    ctx.out.show_private(Note(term("loge-pictures-added", count=count, missing=missing)))


class _Archive:
    """Its members are known by their names alone, since whoever zips it again may add a folder."""

    def __init__(self, content: bytes) -> None:
        require(content.count(b"PK\x01\x02") <= _MOST_MEMBERS, "loge-file-foreign")  # before their list is in memory
        with _as_torn():
            self._zip = ZipFile(io.BytesIO(content))
        self.members = {PurePosixPath(each.filename).name: each for each in self._zip.infolist()}

    def among(self, files: set[str]) -> list[Incoming]:
        found = sorted(files & self.members.keys())
        return [Incoming(each, self.members[each].file_size, partial(self.read, each, MAX_STORED)) for each in found]

    async def read(self, name: str, most: int) -> bytes:
        member = self.members[name]
        # The other methods unpack more than they are asked for.
        require(member.file_size <= most and member.compress_type in (ZIP_STORED, ZIP_DEFLATED), "loge-file-torn")
        with _as_torn(), self._zip.open(member) as file:
            return await asyncio.to_thread(file.read, member.file_size + 1)


@contextmanager
def _as_torn() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError):  # the last: a password
        raise RuleError("loge-file-torn") from None
