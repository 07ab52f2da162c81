"""A whole Loge: exporting it, importing it, and deleting it."""

import asyncio
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from sqlalchemy.exc import DBAPIError

from bot.db import limbo
from bot.db.store import Store
from bot.game.actions import Call, change, query
from bot.game.campaign import loges
from bot.game.campaign.loges import MAX_ORATORS, Place
from bot.game.play import Game, Request
from bot.game.table import Table
from bot.game.texts import clean_line
from bot.game.views import Note
from bot.i18n import text
from bot.model.journal import UndoBy
from bot.model.phrases import term
from ordo_rules.errors import RuleError, require

from . import loge_file
from .loge_file import Limits

_AT_ONCE = 2  # files being made or read, which bounds their memory and their share of the event loop
_turns: WeakKeyDictionary[Store, asyncio.Semaphore] = WeakKeyDictionary()


def turn(store: Store) -> asyncio.Semaphore:
    return _turns.setdefault(store, asyncio.Semaphore(_AT_ONCE))


@dataclass(frozen=True, slots=True)
class LogeExport:
    store: Store
    loge: int

    async def content(self, most: int) -> bytes:
        """A server may allow larger files than an import does."""
        limits = replace(loge_file.IN_DISCORD, packed=min(most, loge_file.IN_DISCORD.packed))
        async with turn(self.store):
            return await loge_file.write(self.store, self.loge, limits)


@query("loge-export")
def export(table: Table, store: Store) -> None:
    table.require_orator()
    require(table.state.entries, "loge-empty")
    table.whisper(LogeExport(store, table.loge.id))


async def receive(game: Game, request: Request, content: bytes, limits: Limits, name: str | None, place: Place) -> Call:
    """Check a file and store it where no server sees it, off the lock. The call then gives it to the server."""
    async with turn(game.store):
        contents = await loge_file.read(content, limits)
        table = await game.look(request)
        name = clean_line(name or contents.loge.name or text(table.language, "imported-loge"))
        loges.require_manager(table)
        loges.require_free(table, name)
        await limbo.sweep(game.store)
        await limbo.fill(game.store, contents.loge, contents.batches())
    return adopt(contents.loge.id, name, place)


@change("loge-import")
async def adopt(table: Table, loge_id: int, name: str, place: Place) -> None:
    """Whoever imports a Loge becomes one of its Orators, as if they had created it."""
    loges.require_manager(table)
    if (state := await limbo.waiting(table.archive.execute, loge_id)) is None:
        raise RuleError("import-expired")
    loges.require_free(table, name)
    await loges.take(table, place)
    await limbo.claim(table.archive.execute, loge_id, table.server.id)
    table.enter(state)
    table.rewritten = True
    orators = state.loge.orators
    orators = orators if table.user in orators else (*orators, table.user)[-MAX_ORATORS:]
    table.put(replace(state.loge, name=name, channels={place.id: loges.next_rank(table)}, orators=orators))
    told = term("entry-loge-imported", loge=name, channel=place.mention, member=table.actor.member)
    table.record(told, term("imported-hint"), undo_by=UndoBy.NOBODY)


@change("loge-delete")
async def delete(table: Table) -> None:
    table.require_orator()
    require(table.state.entries, "loge-empty")
    name = loges.name_of(table, table.loge)
    table.confirm(term("confirm-loge-delete", loge=name))
    await limbo.banish(table.archive.execute, table.loge.id)
    table.rewritten, table.sequel = True, _purge
    table.show(Note(term("loge-deleted", loge=name, member=table.actor.member)))


async def _purge(store: Store) -> None:
    try:
        await limbo.sweep(store)
    except DBAPIError as error:  # which would otherwise be told as "nothing has changed"
        raise RuleError("purge-interrupted") from error
