"""A server's Loges: creating them, binding them to channels, naming their Orators, and their settings."""

from dataclasses import asdict, dataclass, replace
from typing import Any, get_args

from bot.db.archive import Archive
from bot.db.snapshots import LogeState, new_loge_id
from bot.game.actions import change
from bot.game.names import match
from bot.game.table import Table, is_orator
from bot.game.texts import clean_line
from bot.game.views import Note
from bot.i18n import text
from bot.model.journal import UndoBy
from bot.model.loge import Language, Loge
from bot.model.people import Member
from bot.model.phrases import Phrase, term
from ordo_rules.character import require_name
from ordo_rules.errors import require
from ordo_rules.names import fold

MAX_LOGES = 100  # on one server
MAX_ORATORS = 20


@dataclass(frozen=True, slots=True)
class Place:
    """A channel or a category to bind."""

    id: int
    category: int = 0
    channels: tuple[int, ...] = ()  # those that a category holds

    @property
    def mention(self) -> Phrase:
        return term("channel", id=str(self.id))


def name_of(table: Table, loge: Loge) -> str:
    return loge.name or text(table.language, "default-loge")


def by_name(table: Table) -> dict[str, LogeState]:
    states = (table.server.loge_at(()), *table.server.loges.values())
    return {name_of(table, state.loge): state for state in states}


def require_manager(table: Table) -> None:
    require(table.actor.manages_loges, "managers-only")


def require_free(table: Table, name: str) -> None:
    """There is room for one more Loge, under this name."""
    require_name(name)
    taken = (*by_name(table), *(text(language, "default-loge") for language in get_args(Language)))
    require(all(fold(each) != fold(name) for each in taken), "loge-name-taken", name=name)
    require(len(table.server.loges) < MAX_LOGES, "too-many-loges", most=MAX_LOGES)


def next_rank(table: Table) -> int:
    return 1 + max((rank for state in table.server.loges.values() for rank in state.loge.channels.values()), default=0)


async def take(table: Table, place: Place) -> None:
    """A place in another Loge's use is taken only by a manager or by that Loge's Orator, and after asking."""
    holder = table.server.loge_at((place.id, place.category)).loge
    played = await Archive(table.archive.execute, holder.id).played_in((place.id, *place.channels))
    entitled = table.actor.manages_loges or table.user in holder.orators
    require(entitled or not (played or holder.name), "channel-taken")
    if played:
        table.confirm(term("confirm-bind", channel=place.mention, loge=name_of(table, holder)))


@change("loge-create")
async def create(table: Table, name: str, place: Place) -> None:
    require_manager(table)
    name = clean_line(name)
    require_free(table, name)
    await take(table, place)
    loge = Loge(new_loge_id(), name, {place.id: next_rank(table)}, (table.user,), table.language)
    table.enter(LogeState(loge))
    created = term("entry-loge-created", loge=name, channel=place.mention, member=table.actor.member)
    table.record(created, term("next-steps"), undo_by=UndoBy.NOBODY)


@change("loge-bind")
async def bind(table: Table, place: Place, name: str | None = None) -> None:
    """With no name, to the one Loge of which the actor is a named Orator."""
    own = {key: state for key, state in by_name(table).items() if table.user in state.loge.orators and state.loge.name}
    require(name or len(own) == 1, "which-loge")
    target = match(name, by_name(table), "loge") if name else next(iter(own.values()))
    holder = table.server.loge_at((place.id, place.category)).loge
    require(is_orator(target.loge, table.user, table.actor.manages_server), "orator-only")
    require(holder.name != target.loge.name, "already-bound", loge=name_of(table, holder))
    await take(table, place)
    table.enter(target)
    table.put(replace(table.loge, channels=table.loge.channels | {place.id: next_rank(table)}))
    table.record(term("entry-bound", loge=name_of(table, table.loge), channel=place.mention))


@change("orator")
def name_orator(table: Table, member: Member, remove: bool = False) -> None:
    require(table.is_orator or table.actor.manages_server, "orator-or-manager")
    orators = table.loge.orators
    require((member.id in orators) == remove, "not-an-orator" if remove else "already-orator", member=member)
    orators = tuple(each for each in orators if each != member.id) if remove else (*orators, member.id)
    require(len(orators) <= MAX_ORATORS, "too-many-orators", most=MAX_ORATORS)
    table.put(replace(table.loge, orators=orators))
    table.record(term("entry-orator-removed" if remove else "entry-orator-added", member=member))
    if len(orators) == 1 and not remove:
        table.record(term("next-steps"))


@change("settings")
def configure(table: Table, language: Language | None = None, rules: dict[str, Any] | None = None) -> None:
    """Change what is given. With nothing to change, show the settings."""
    table.require_orator()
    before = _settings(table.loge)
    loge = replace(table.loge, language=language or table.loge.language, rules=replace(table.loge.rules, **rules or {}))
    if changed := [line for line in _settings(loge) if line not in before]:
        table.put(loge)
        table.record(term("entry-settings"), *changed)
    else:
        table.whisper(Note(term("settings"), (*before, term("settings-hint"))))


def _settings(loge: Loge) -> list[Phrase]:
    rules = [term(f"setting-{name}", value=int(value)) for name, value in asdict(loge.rules).items()]
    return [term("setting-language", value=term(f"language-{loge.language}")), *rules]
