"""Find an NPC, of the cast or of a fight, and keep his figures the same in both."""

import itertools
import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from bot.core.context import Context
from bot.core.reading import notation
from bot.core.reading.names import find, fitting, has_details, is_same, is_within, options, pick
from bot.core.reading.vocabulary import LEVEL_WORDS
from bot.core.secrets import places, visibility
from bot.core.table import fights
from bot.model.cards import Card
from bot.model.cast import Npc
from bot.model.fights import Fight
from bot.model.people import Who
from bot.model.phrases import Phrase, term
from ordo_rules.errors import require
from ordo_rules.names import fold
from ordo_rules.npcs import MAX_NPCS, NpcLevel

_FIGHTS_WITH = ("name", "level", "weapon", "sang")
_NO_LETTER = re.compile(r"\W")
_NUMBERED = re.compile(r"(.+) ([0-9]{1,2})")


def known(ctx: Context) -> dict[str, Npc]:
    """By name, those that the actor may know of."""
    everyone = sorted(ctx.cast.values(), key=lambda each: each.key)
    sight = places.actors_sight(ctx) if everyone and not ctx.reads_secrets else None
    return {each.name: each for each in everyone if sight is None or each.is_known(sight)}


def fighting(ctx: Context) -> dict[str, Npc]:
    """By name, those of the fight here, standing or not, with their figures in it."""
    fight = fights.here(ctx)
    return {each.name: each for each in fight.cast.values()} if fight else {}


def fighting_elsewhere(ctx: Context) -> dict[str, Npc]:
    """For an Orator, those whom only the fight of another place holds."""
    others = [each for each in _open_fights(ctx) if each is not fights.here(ctx)] if ctx.reads_secrets else []
    return {each.name: each for fight in others[::-1] for each in fight.cast.values() if each.id not in ctx.cast}


def within_reach(ctx: Context) -> dict[str, Npc]:
    """By name, all that the actor may name. The nearest has the first claim to a name."""
    farthest_first = (*fighting_elsewhere(ctx).values(), *known(ctx).values(), *fighting(ctx).values())
    return {each.name: each for each in {each.key: each for each in farthest_first}.values()}


def seats(ctx: Context, npc: Npc) -> list[tuple[Fight, int]]:
    """His place in each open fight, the one here first. An NPC who is not in the cast has one at most.

    Two fights may each have a ``Russe 1``: from a third place, that name is neither's.
    """
    seated = [(fight, seat, each) for fight in _open_fights(ctx) for seat, each in fight.cast.items()]
    if npc.id:
        return [(fight, seat) for fight, seat, each in seated if each.id == npc.id]
    found = [(fight, seat) for fight, seat, each in seated if not each.id and each.key == npc.key]
    require(len(found) < 2 or found[0][0] is fights.here(ctx), "npc-in-several-fights", who=npc.who)
    return found[:1]


def origin(ctx: Context, summoned: list[Npc]) -> tuple[int, int]:
    """The fight and the seat that keep the wounds of one of a group who is named alone. Several are a new group."""
    npc = summoned[0]
    is_member = len(summoned) == 1 and not npc.id and stem(npc.name) != npc.name
    return next(((fight.id, seat) for fight, seat in seats(ctx, npc)), (0, 0)) if is_member else (0, 0)


def is_standing(ctx: Context, npc: Npc) -> bool:
    """In a fight, he has neither fallen nor left; elsewhere, he has not fallen."""
    return next((seat in fight.able(ctx) for fight, seat in seats(ctx, npc)), not npc.is_out)


def appear(ctx: Context, npc: Npc) -> None:
    """Those who see this place now know of him."""
    record = ctx.cast.get(npc.id)
    if record and (shown := record.seen_at(ctx.actor.rights.venue(), ctx.work.number)) != record:
        ctx.work.put(shown)


def unknown_here(ctx: Context, among: Iterable[Npc]) -> list[Npc]:
    """Those whom no public post here may name."""
    seated = fighting(ctx)
    return [each for each in among if each.name not in seated and not _has_appeared_here(ctx, each)]


def _has_appeared_here(ctx: Context, npc: Npc) -> bool:
    record = ctx.cast.get(npc.id)
    return bool(record and any(visibility.fits_here(ctx, each.venue, each.entry) for each in record.appearances))


def given_away(ctx: Context, among: Iterable[Npc], typed: str) -> set[str]:
    """Their names that say more than was typed, and are unknown here."""
    said = _NO_LETTER.sub(" ", typed)
    unknown = unknown_here(ctx, (each for each in among if len(each.name.split()) != 1))
    return {each.name for each in unknown if not is_within(_NO_LETTER.sub(" ", _telling(each)), said)}


def _telling(npc: Npc) -> str:
    """A surname may bring a newcomer's first name with it."""
    return npc.name.split()[-1] if npc.name.istitle() and not npc.appearances else npc.name


def confirmed(ctx: Context, npc: Npc, typed: str) -> Npc:
    """The actor is asked before a part of a name gives the whole away, unless they have just tapped it."""
    if given_away(ctx, [npc], typed) and all(key != npc.name for _, key in ctx.chosen):
        ctx.choose(unknown_name(npc), options([npc.name]))
    return npc


def unknown_name(npc: Npc) -> Phrase:
    return term("which-npc-unknown", who=npc.who)


def called(ctx: Context, name: str) -> Npc | None:
    """The NPC of that very name, for an Orator."""
    key = fold(name)
    return next((each for each in ctx.cast.values() if each.key == key), None)


def record_of(ctx: Context, card: Card, who: Who) -> Npc | None:
    """Of someone on a card, if that is an NPC of the cast. One who took the name later is only a namesake."""
    npc = None if who.id or who.user else called(ctx, who.name)
    return npc if npc and npc.named_at <= card.number else None


def named(ctx: Context, typed: str) -> Npc:
    return pick(ctx, typed, known(ctx), "npc")


def split_difficulty(ctx: Context, typed: str, difficulty: int | None) -> tuple[str, int | None]:
    """``fort/2`` or ``Viktor/2``. The end of ``Agent 24/7``, or of a label, is none."""
    fits = fitting(typed, within_reach(ctx)) if "/" in typed else []
    is_whole = any(name.count("/") == typed.count("/") or has_details(typed, name) for name in fits)
    return (typed, difficulty) if is_whole else notation.split_last_difficulty(typed, difficulty)


def level_or_npc(ctx: Context, typed: str) -> NpcLevel | Npc:
    """``fort``, ``strong`` or ``viktor``."""
    if level := notation.named_level(typed):
        return level
    cast = within_reach(ctx)
    if name := find(typed, cast):
        if (level := cast[name].level) and fold(typed) != fold(name) and not has_details(typed, name):
            notation.require_dice_of(level, typed)
        return cast[name]
    either: dict[str, NpcLevel | Npc] = {**{each.value: each for each in NpcLevel}, **cast}
    found = pick(ctx, typed, either, "level-or-npc", LEVEL_WORDS)
    return confirmed(ctx, found, typed) if isinstance(found, Npc) else found


def with_level(ctx: Context, npc: Npc, given: NpcLevel | None = None) -> Npc:
    """An NPC who has none yet keeps the first that he is given. Call this before any die is thrown: it may ask."""
    record = ctx.cast.get(npc.id)
    if level := npc.level or (record and record.level):
        return replace(npc, level=level)
    levels = {each.value: term(f"npclevel-{each}") for each in NpcLevel}
    level = given or NpcLevel(ctx.choose(term("which-npc-level", who=npc.who), levels))
    if record:
        ctx.work.put(replace(record, level=level))
    return replace(npc, level=level)


def require_count(count: int) -> None:
    """Of the NPCs in one roll, or on one side of a confrontation."""
    require(1 <= count <= MAX_NPCS, "npc-count", most=MAX_NPCS)


def numbered(name: str, count: int, taken: Collection[str] = (), avoided: Collection[str] = ()) -> list[str]:
    """``Russe 1``, ``Russe 2``..., after the highest number that is taken."""
    used = set(map(fold, taken))
    numbers = [int(found[2]) for each in taken if (found := _NUMBERED.fullmatch(each)) and fold(found[1]) == fold(name)]
    last = max(numbers, default=int(fold(name) in used))
    used |= set(map(fold, avoided))
    names = (f"{name} {number}" for number in itertools.count(last + 1))
    return list(itertools.islice((each for each in names if fold(each) not in used), count))


def stem(name: str) -> str:
    """``Russe``, of ``Russe 2``."""
    return found[1] if (found := _NUMBERED.fullmatch(name)) else name


def members(group: str, names: Iterable[str]) -> list[str]:
    """``Russe 1`` and ``Russe 2``, for ``Russe`` or ``les Russes``; and plain ``Russe`` with them, if he is there."""
    found = [name for name in names if is_same(group, stem(name))]
    return found if any(map(_NUMBERED.fullmatch, found)) else []


def set_wounds(ctx: Context, npc: Npc, wounds: int) -> None:
    """In the cast, and in every open fight that he is in."""
    if (record := ctx.cast.get(npc.id)) and wounds != record.wounds:
        ctx.work.put(replace(record, wounds=wounds))
    change_in_fights(ctx, npc, replace(npc, wounds=wounds), ["wounds"])


def revise(ctx: Context, before: Npc, after: Npc, given: Collection[str] = ()) -> None:
    """What has changed changes in every open fight too, and so do the fields that were ``given`` anew."""
    if after != ctx.cast.get(after.id):
        ctx.work.put(after)
    fields = [each for each in _FIGHTS_WITH if each in given or getattr(after, each) != getattr(before, each)]
    if fields:
        change_in_fights(ctx, after, after, fields)


def heal_all(ctx: Context) -> None:
    """Wounds last until the scenario ends."""
    for npc in [each for each in ctx.cast.values() if each.wounds]:
        set_wounds(ctx, npc, 0)


def change_in_fights(ctx: Context, npc: Npc, after: Npc, fields: Collection[str]) -> None:
    for fight, seat in seats(ctx, npc):
        ctx.work.put(fight.with_npc(seat, after, fields))


def _open_fights(ctx: Context) -> list[Fight]:
    here = fights.here(ctx)
    return sorted(fights.all_open(ctx), key=lambda each: each is not here)
