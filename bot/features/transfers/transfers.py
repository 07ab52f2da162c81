"""A whole Loge: exporting it, importing it, and deleting it."""

from dataclasses import dataclass, replace
from functools import partial

from bot import memory
from bot.core import pictures
from bot.core.actions import Call, change, query
from bot.core.context import Context
from bot.core.play import Game, Request
from bot.core.reading.texts import clean_line
from bot.core.secrets import places
from bot.core.views import Note
from bot.db.errors import LogInUse, StorageError
from bot.db.play.store import Store
from bot.db.removal import removals, staging, unused_pictures
from bot.db.removal.bulk import FILES
from bot.features.campaign import loges
from bot.features.campaign.loges import Place
from bot.i18n import text
from bot.model.journal import UndoBy
from bot.model.loge import MAX_ORATORS
from bot.model.phrases import Phrase, term
from ordo_rules.errors import RuleError, require

from . import loge_file
from .loge_file import Limits


@dataclass(frozen=True, slots=True)
class LogeExport:
    store: Store
    server: int
    loge: int

    async def content(self, most: int) -> bytes:
        async with FILES.turn(self.server):
            return await loge_file.write(self.store, self.loge, loge_file.in_discord(most))


@query("loge-export")
def export(ctx: Context, store: Store) -> None:
    """The file says who sees each place now, which may have changed since the last entry."""
    ctx.require_secrets()
    require(ctx.work.state.entries, "loge-empty")
    places.review(ctx, ctx.loge.rooms)
    if ctx.work.originals:
        ctx.require_lock()
    ctx.out.show_private(LogeExport(store, ctx.work.server.id, ctx.loge.id))


async def receive(game: Game, request: Request, content: bytes, limits: Limits, name: str | None, place: Place) -> Call:
    """Check a file and store it where no server sees it, off the lock. The call then gives it to the server."""
    async with FILES.turn(request.address.server):
        contents = await loge_file.read(content, limits)
        ctx = await game.look(request)
        name = clean_line(name or contents.loge.name or text(ctx.language, "imported-loge"))
        loges.require_manager(ctx)
        loges.require_free(ctx, name)
        await staging.purge(game.store)
        await staging.fill(game.store, contents)
    memory.release_soon()
    return adopt(contents.loge.id, name, place)


@change("loge-import")
async def adopt(ctx: Context, loge_id: int, name: str, place: Place, most: int = 0) -> None:
    """Whoever imports a Loge becomes one of its Orators. ``most`` is unused: questions stored by 0.2.0 pass it."""
    loges.require_manager(ctx)
    if (state := await staging.waiting(ctx.work.archive.execute, loge_id)) is None:
        raise RuleError("import-expired")
    loges.require_free(ctx, name)
    await loges.take(ctx, place)
    await staging.claim(ctx.work.archive.execute, loge_id, ctx.work.server.id)
    ctx.work.enter(state)
    ctx.work.moved = True
    orators = state.loge.orators
    orators = orators if ctx.user in orators else (*orators, ctx.user)[-MAX_ORATORS:]
    keepers, channels = tuple(each for each in state.loge.keepers if each != ctx.user), {place.id: loges.next_rank(ctx)}
    ctx.work.put(replace(state.loge, name=name, channels=channels, orators=orators, keepers=keepers))
    told = term("entry-loge-imported", loge=name, channel=place.mention, member=ctx.actor.member)
    ctx.journal.record(told, term("imported-hint"), undo_by=UndoBy.NOBODY)
    if missing := await pictures.kept(ctx).missing(loge_id):
        ctx.out.show_private(Note(term("loge-pictures-missing", count=len(missing))))


@change("loge-delete")
async def delete(ctx: Context) -> None:
    ctx.require_orator()
    require(ctx.work.state.entries, "loge-empty")
    name = loges.name_of(ctx, ctx.loge)
    ctx.confirm(term("confirm-loge-delete", loge=name))
    await staging.detach(ctx.work.archive.execute, ctx.loge.id)
    ctx.work.moved = ctx.out.concludes_in_public = True
    ctx.out.background = partial(_purge, ctx.work.server.id, term("loge-deleted", loge=name, member=ctx.actor.member))
    ctx.display(Note(term("loge-deleting", loge=name)))


async def _purge(server: int, done: Phrase, store: Store) -> Phrase:
    """The table is told only once no live file of SQLite holds the Loge."""
    try:
        await unused_pictures.release_at_once(store, server)
        await staging.purge(store)
        await removals.empty_log(store.engine.url)
    except (StorageError, LogInUse) as error:  # which would otherwise be told as "nothing has changed"
        raise RuleError("purge-interrupted") from error
    return done
