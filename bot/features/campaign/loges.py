"""A server's Loges: creating them, binding them to channels, naming their Orators, and their settings."""

from dataclasses import asdict, dataclass, replace
from typing import Any, get_args

from bot.core.actions import change
from bot.core.context import Context, is_orator
from bot.core.reading.names import pick
from bot.core.reading.texts import clean_line, unhidden
from bot.core.views import Note
from bot.db.play.archive import Archive
from bot.db.play.state import LogeState, new_loge_id
from bot.features.story.bond import bond_setting, with_bond
from bot.i18n import text
from bot.model.journal import UndoBy
from bot.model.loge import MAX_ORATORS, Language, Loge
from bot.model.people import Member
from bot.model.phrases import Phrase, term
from bot.model.places.sight import Venue
from ordo_rules.character import require_name
from ordo_rules.errors import require
from ordo_rules.names import fold

from . import time_zones

MAX_LOGES = 100  # on one server


@dataclass(frozen=True, slots=True)
class Place:
    """A channel or a category to bind."""

    id: int
    category: int = 0
    channels: tuple[int, ...] = ()  # those that a category holds

    @property
    def mention(self) -> Phrase:
        return term("channel", id=str(self.id))


def name_of(ctx: Context, loge: Loge) -> str:
    return loge.name or text(ctx.language, "default-loge")


def by_name(ctx: Context) -> dict[str, LogeState]:
    states = (ctx.work.server.loge_at(()), *ctx.work.server.loges.values())
    return {name_of(ctx, state.loge): state for state in states}


def require_manager(ctx: Context) -> None:
    """Of the channel in use."""
    require(_manages(ctx, ctx.actor.rights.venue().channel), "managers-only")


def _manages(ctx: Context, *channels: int) -> bool:
    return ctx.actor.manages_server or all(map(ctx.actor.rights.manages, channels))


def require_free(ctx: Context, name: str) -> None:
    """There is room for one more Loge, under this name."""
    require_name(name)
    taken = (*by_name(ctx), *(text(language, "default-loge") for language in get_args(Language)))
    require(all(fold(each) != fold(name) for each in taken), "loge-name-taken", name=name)
    require(len(ctx.work.server.loges) < MAX_LOGES, "too-many-loges", most=MAX_LOGES)


def next_rank(ctx: Context) -> int:
    return 1 + max(
        (rank for state in ctx.work.server.loges.values() for rank in state.loge.channels.values()), default=0
    )


async def take(ctx: Context, place: Place) -> None:
    """Only whoever manages a place, or an Orator of the Loge that has it, gives it away. If played in, it asks."""
    server = ctx.work.server
    holder = server.loge_at((place.id, place.category)).loge
    bound = {each for state in server.loges.values() for each in state.loge.channels}
    moving = (place.id, *(each for each in place.channels if each not in bound))
    require(_manages(ctx, *moving) or ctx.user in holder.orators, "channel-not-yours", channel=place.mention)
    if await Archive(ctx.work.archive.execute, holder.id).played_in(moving):
        ctx.confirm(term("confirm-bind", channel=place.mention, loge=name_of(ctx, holder)))


@change("loge-create")
async def create(ctx: Context, name: str, place: Place) -> None:
    require_manager(ctx)
    name = unhidden(clean_line(name))
    require_free(ctx, name)
    await take(ctx, place)
    loge = Loge(new_loge_id(), name, {place.id: next_rank(ctx)}, (ctx.user,), ctx.language)
    ctx.work.enter(LogeState(loge))
    created = term("entry-loge-created", loge=name, channel=place.mention, member=ctx.actor.member)
    ctx.journal.record(created, term("next-steps"), undo_by=UndoBy.NOBODY)


@change("loge-bind")
async def bind(ctx: Context, place: Place, name: str | None = None) -> None:
    """With no name, to the one Loge of which the actor is a named Orator."""
    own = {key: state for key, state in by_name(ctx).items() if ctx.user in state.loge.orators and state.loge.name}
    require(name or len(own) == 1, "which-loge")
    target = pick(ctx, name, by_name(ctx), "loge") if name else next(iter(own.values()))
    holder = ctx.work.server.loge_at((place.id, place.category)).loge
    recovers = not is_orator(target.loge, ctx.user, ctx.actor.manages_server)
    require(ctx.actor.manages_server or not recovers, "orator-only")
    require(holder.name != target.loge.name, "already-bound", loge=name_of(ctx, holder))
    await take(ctx, place)
    ctx.work.enter(target)
    ctx.work.put(replace(ctx.loge, channels=ctx.loge.channels | {place.id: next_rank(ctx)}))
    ctx.journal.record(term("entry-bound", loge=name_of(ctx, ctx.loge), channel=place.mention))
    if recovers:
        _step_in(ctx)
        ctx.journal.record(term("recovery-hint"))


def _step_in(ctx: Context) -> None:
    """Manage Server can always recover a Loge, but never unseen: from any channel, its whole table reads of it."""
    ctx.journal.venue = Venue()


@change("orator")
def name_orator(ctx: Context, member: Member, remove: bool = False) -> None:
    require(ctx.is_orator or ctx.actor.manages_server, "orator-or-manager")
    if not ctx.is_orator:
        _step_in(ctx)
    orators = ctx.loge.orators
    require((member.id in orators) == remove, "not-an-orator" if remove else "already-orator", member=member)
    orators = tuple(each for each in orators if each != member.id) if remove else (*orators, member.id)
    require(len(orators) <= MAX_ORATORS, "too-many-orators", most=MAX_ORATORS)
    ctx.work.put(replace(ctx.loge, orators=orators, keepers=()))
    ctx.journal.record(term("entry-orator-removed" if remove else "entry-orator-added", member=member))
    if len(orators) == 1 and not remove:
        ctx.journal.record(term("next-steps"))


@change("settings")
def configure(
    ctx: Context,
    language: Language | None = None,
    rules: dict[str, Any] | None = None,
    bond: str | None = None,
    timezone: str | None = None,
) -> None:
    """Change what is given. With nothing to change, show the settings."""
    ctx.require_orator()
    before = _settings(ctx.loge)
    loge = replace(ctx.loge, language=language or ctx.loge.language, rules=replace(ctx.loge.rules, **rules or {}))
    loge = loge if bond is None else with_bond(ctx, loge, bond)
    loge = loge if timezone is None else time_zones.with_zone(ctx, loge, timezone)
    if changed := [line for line in _settings(loge) if line not in before]:
        ctx.work.put(loge)
        ctx.journal.record(term("entry-settings"), *changed)
    else:
        ctx.out.show_private(Note(term("settings"), (*before, term("settings-hint"))))


def _settings(loge: Loge) -> list[Phrase]:
    rules = [term(f"setting-{name}", value=int(value)) for name, value in asdict(loge.rules).items()]
    language = term("setting-language", value=term(f"language-{loge.language}"))
    return [language, time_zones.setting(loge), bond_setting(loge), *rules]
