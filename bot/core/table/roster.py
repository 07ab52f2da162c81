"""Find a Loge's characters, and keep their names unique."""

import re
from collections.abc import Iterator, Sized
from contextlib import contextmanager
from dataclasses import dataclass, replace

from bot.core.context import Context
from bot.core.reading.names import find, pick, split
from bot.db.play.state import Damaged
from bot.i18n import text
from bot.model.magister import LateMagister, Magister, ReservedSheet
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules.character import Character
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold
from ordo_rules.vitals import State, Vitals

from . import atout_uses

MAX_CHARACTERS = 25  # of one player in one Loge

MAX_IN_LOGE = 200
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


@dataclass(frozen=True, slots=True)
class Picked:
    """Those who were picked in a menu, where a command would have a list of names to read."""

    magisters: tuple[int, ...]
    npcs: tuple[str, ...] = ()


Several = str | Picked


def held_by(ctx: Context, user: int) -> list[Magister]:
    """A player's own and borrowed characters, the active one first."""

    def last_chosen(magister: Magister) -> int:
        return magister.loan.chosen if magister.loan and magister.owner != user else magister.chosen

    held = [each for each in ctx.magisters.values() if user == each.owner or user == each.borrower(ctx.loge)]
    return sorted(held, key=lambda each: (last_chosen(each), each.id), reverse=True)


def active(ctx: Context, user: int) -> Magister | None:
    return next(iter(held_by(ctx, user)), None)


def everyone(ctx: Context) -> list[Magister]:
    return sorted(ctx.magisters.values(), key=lambda each: fold(each.sheet.name))


def ever_present(ctx: Context) -> list[Magister]:
    """Then the dead who were deleted."""
    return [*everyone(ctx), *sorted(ctx.work.all(LateMagister).values(), key=lambda each: each.id)]


def remembered(ctx: Context, character: int) -> Magister | None:
    """One of those, by id."""
    return ctx.magisters.get(character) or ctx.work.all(LateMagister).get(character)


def in_story(ctx: Context) -> dict[str, Magister]:
    """All of them, by name. One of the dead whose name is now another's is told apart by a number."""
    found: dict[str, Magister] = {}
    for each in ever_present(ctx):
        name = each.sheet.name
        found[f"{name} † {each.id}" if find(name, found) else name] = each
    return found


def living(ctx: Context) -> list[Magister]:
    return [each for each in everyone(ctx) if not each.sheet.vitals.dead]


def named(ctx: Context, typed: str) -> Magister:
    """Any character of the Loge, by its name or its player's mention."""
    by_name = {each.sheet.name: each for each in ctx.magisters.values()}
    return certain(ctx, typed) or pick(ctx, typed, by_name, "character")


def named_in_story(ctx: Context, typed: str) -> Magister:
    """The same, or one of the dead who were deleted."""
    return certain(ctx, typed) or pick(ctx, typed, in_story(ctx), "character")


def certain(ctx: Context, typed: str) -> Magister | None:
    """What is settled before any name is matched: a mention, and the name of a sheet that cannot be read."""
    require(all(each.key != fold(typed) for each in _damaged(ctx)), "record-damaged")
    if not (mention := _MENTION.fullmatch(typed.strip())):
        return None
    if magister := active(ctx, int(mention[1])):
        return magister
    raise RuleError("member-has-no-character")


def several(ctx: Context, typed: Several) -> list[Magister]:
    """Names or mentions, parted by commas or by "et"."""
    if isinstance(typed, Picked):
        return [present(ctx, each) for each in typed.magisters]
    parts = split(typed, [each.sheet.name for each in ctx.magisters.values()])
    require(parts, "name-empty")
    return list({each.id: each for each in (named(ctx, part) for part in parts)}.values())


def acting(ctx: Context, typed: str | None = None) -> Magister:
    """The character that the actor plays: the one they name, or else their active one."""
    if typed is not None:
        return played(ctx, named(ctx, typed).id)
    if magister := own(ctx):
        return magister
    raise RuleError("orator-has-no-character" if ctx.is_orator else "no-character")


def own(ctx: Context) -> Magister | None:
    """The actor's active character. None is for someone who surely has none."""
    require(ctx.work.server.id, "needs-a-server")
    require(all(each.owner != ctx.user for each in _damaged(ctx)), "record-damaged")
    return active(ctx, ctx.user)


def acting_together(ctx: Context, typed: str | None) -> list[Magister]:
    """The same, where several may be named."""
    return [acting(ctx)] if typed is None else [played(ctx, each.id) for each in several(ctx, typed)]


@contextmanager
def one_of(named: Sized, who: Who) -> Iterator[None]:
    """An action on several is refused whole, and the refusal says for whom."""
    try:
        yield
    except RuleError as error:
        if len(named) == 1:
            raise
        raise RuleError("one-of-several", who=who, why=term(f"refusal-{error.code}", **error.values)) from None


def reserve(ctx: Context) -> dict[str, ReservedSheet]:
    """By name, for Orators alone. A player may since have given one's name to a Magister."""
    held = sorted(ctx.work.all(ReservedSheet).values(), key=lambda each: each.key) if ctx.reads_secrets else []
    suffix = " " + text(ctx.language, "reserve-suffix")
    return {each.sheet.name + suffix * is_taken(ctx, each.sheet.name): each for each in held}


def on_file(ctx: Context, typed: str | None = None) -> Magister:
    """As ``acting``, for what an Orator can also do with a sheet in reserve."""
    if typed and (held := reserve(ctx)) and not _MENTION.fullmatch(typed.strip()):
        return pick(ctx, typed, {each.sheet.name: each for each in ctx.magisters.values()} | held, "character")
    return acting(ctx, typed)


def filed(ctx: Context, character: int) -> Magister:
    """As ``present``, likewise."""
    reserved = ctx.work.all(ReservedSheet).get(character) if ctx.reads_secrets else None
    return reserved or present(ctx, character)


def is_taken(ctx: Context, name: str) -> bool:
    return fold(name) in (each.key for each in ctx.magisters.values())


def sheet_in_hand(ctx: Context, typed: str | None = None) -> Character | None:
    """Its sheet, for reading what the actor types. They may have none."""
    magister = acting(ctx, typed) if typed else active(ctx, ctx.user)
    return magister.sheet if magister else None


def owned(ctx: Context, typed: str | None = None) -> Magister:
    """The same, for what a borrower may not do."""
    return require_owner(ctx, acting(ctx, typed))


def require_owner(ctx: Context, magister: Magister) -> Magister:
    require(ctx.owns(magister), "owner-only", who=magister.who)
    return magister


def present(ctx: Context, character: int) -> Magister:
    require(ctx.work.get("character", character), "character-gone")
    return ctx.magisters[character]


def played(ctx: Context, character: int) -> Magister:
    magister = present(ctx, character)
    require(ctx.plays(magister), "not-your-character", who=magister.who)
    return magister


def require_room(ctx: Context, magister: Magister) -> None:
    """The reserve takes room in the Loge. A Magister may take one of its names, or the refusal would give it away."""
    in_reserve = ctx.work.all(ReservedSheet)
    reserved = in_reserve.values() if isinstance(magister, ReservedSheet) else ()
    others = [each for each in (*ctx.magisters.values(), *reserved) if each.id != magister.id]
    name = magister.sheet.name
    require(all(fold(each.sheet.name) != fold(name) for each in others), "name-taken", name=name)
    require(all(each.key != fold(name) for each in _damaged(ctx)), "name-taken", name=name)
    held = len((ctx.magisters.keys() | in_reserve.keys()) - {magister.id})
    require(0 < magister.id < ctx.work.number or held < MAX_IN_LOGE, "loge-full", most=MAX_IN_LOGE)
    owned_too = sum(each.owner == magister.owner for each in others)
    require(owned_too < MAX_CHARACTERS, "too-many-characters", most=MAX_CHARACTERS)


def save(ctx: Context, magister: Magister) -> None:
    """Store a character whose name, owner or Atouts' names may be new."""
    require_room(ctx, magister)
    if before := ctx.magisters.get(magister.id):
        atout_uses.follow_renames(ctx, before, magister.sheet)
    ctx.work.put(magister)


def choose(ctx: Context, magister: Magister) -> None:
    """Make it the actor's active character."""
    if magister.owner == ctx.user:
        ctx.work.put(replace(magister, chosen=ctx.work.number))
    elif magister.loan:
        ctx.work.put(replace(magister, loan=replace(magister.loan, chosen=ctx.work.number)))


def set_vitals(ctx: Context, magister: Magister, vitals: Vitals) -> None:
    if vitals != ctx.magisters[magister.id].sheet.vitals:
        ctx.work.put(replace(magister, sheet=replace(magister.sheet, vitals=vitals)))
    if magister.sheet.vitals.state is State.AGONY and vitals.state is not State.AGONY:
        _end_agony(ctx, magister, vitals.state)


def _end_agony(ctx: Context, magister: Magister, outcome: State) -> None:
    """Its cards keep how it ended, whatever befalls the character later."""
    for card in [*ctx.work.cards.values()]:
        if (ended := card.after_agony(magister.id, outcome)) is not card:
            ctx.work.put(ended)


def _damaged(ctx: Context) -> list[Damaged]:
    return [each for (kind, _), each in ctx.work.state.damaged.items() if kind == "character"]
