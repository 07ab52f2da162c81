"""Store the pictures of one action before it runs, off the writer's lock and one at a time."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from bot.db import pictures
from bot.db.pictures import Pictures, Prepared
from bot.db.play.store import Store
from bot.db.removal import unused_pictures
from bot.fair_queue import FairQueue
from bot.model.pictures import MAX_UPLOAD, Picture, digest
from ordo_rules.errors import require

from .decoding import check, decode, refusal

_Prepare = Callable[[str, bytes, str], Awaitable[Prepared]]

_TURNS = FairQueue(at_once=2)  # which bounds the uploads that are in memory


class Incoming(NamedTuple):
    name: str  # for a refusal; it is never stored
    size: int
    read: Callable[[], Awaitable[bytes]]  # it may be called twice


class Intake:
    """What it stores waits an hour for a record to name it, which leaves time for a Confirmer."""

    def __init__(self, store: Store, server: int, user: int) -> None:
        self._store, self._server, self._user = store, server, user
        self._added: list[str] = []

    async def take(self, files: Sequence[Incoming]) -> list[Picture]:
        """One for each file. The same file always gives the same picture, and so does a picture's own export."""
        require(self._server, "needs-a-server")
        if large := next((each for each in files if each.size > MAX_UPLOAD), None):
            raise refusal("picture-too-large", large.name)
        stock = await Pictures(self._store.query, self._server).stock()
        known = {key: file for file, source in stock.sources.items() for key in (source, file.partition(".")[0])}
        if len(files) > stock.room:  # then it matters which are there already
            stock.require_room({known.get(source := await self._source(each), source) for each in files})
        return [Picture(await self._keep(each, known, decode), self._user) for each in files]

    async def restore(self, files: Sequence[Incoming]) -> None:
        """Those of a Loge's export, each under the name that its records hold."""
        stock = await Pictures(self._store.query, self._server).stock()
        stock.require_room({each.name for each in files})
        for each in files:
            await self._keep(each, {each.name.partition(".")[0]: each.name}, check)

    async def abandon(self) -> None:
        """Its action was refused."""
        if self._added:
            await unused_pictures.release(self._store, self._server, self._added)

    async def _source(self, file: Incoming) -> str:
        async with _TURNS.turn(self._server):
            return await asyncio.to_thread(digest, await file.read())

    async def _keep(self, file: Incoming, known: dict[str, str], prepare: _Prepare) -> str:
        rewrite = partial(self._store.rewrite, self._server)
        async with _TURNS.turn(self._server):
            content = await file.read()
            source = await asyncio.to_thread(digest, content)
            if source in known and await rewrite(partial(pictures.renew, self._server, known[source])):
                return known[source]
            prepared = await prepare(file.name, content, source)
        if await rewrite(partial(pictures.add, self._server, prepared)):
            self._added.append(prepared.file)
        known[source] = prepared.file
        return prepared.file
