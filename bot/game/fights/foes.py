"""Read ``6 Russe faible batte, Viktor fort poignard``: groups of a count, a name, a level and a weapon."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from bot.game.cast import npcs
from bot.game.shared import notation
from bot.game.shared.context import Context
from bot.game.shared.names import find, suggest
from bot.game.shared.notation import MAX_TYPED
from bot.game.shared.texts import clean_line
from bot.model.cast import Npc
from ordo_rules import tours
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon

MAX_FOES_TEXT = 2500

_BETWEEN = re.compile(r"[,;\n]")
_COUNT = re.compile(r"([0-9]{1,4})\s*[x×]?\s+(.+)", re.IGNORECASE)
_LONGEST_LEVEL = 4  # words
_ECHOED = 60  # characters


@dataclass(frozen=True, slots=True)
class Group:
    count: int
    model: NpcLevel | Npc
    name: str = ""
    weapon: Weapon | None = None


def read(ctx: Context, typed: str) -> list[Group]:
    require(len(typed) <= MAX_FOES_TEXT, "typed-too-long", most=MAX_FOES_TEXT)
    cast = npcs.known(ctx)
    parts = [typed] if "," in typed and typed.strip() in cast else _BETWEEN.split(typed)
    texts = [text for each in parts if (text := clean_line(each))]
    tours.require_room(0, len(texts))
    return [_group(each, cast) for each in texts]


def summon(ctx: Context, groups: list[Group], taken: Collection[str]) -> list[Npc]:
    """No two in a fight share a name: a fresh NPC gets a number, and one of the cast cannot come twice."""
    found: list[Npc] = []
    for group in groups:
        names = [*taken, *(each.name for each in found)]
        for npc in npcs.summon(ctx, group.model, group.name, group.weapon, group.count, taken=names):
            require(npc.key not in map(fold, names), "already-fighting", who=npc.who)
            found.append(npc)
    return found


def _group(typed: str, cast: dict[str, Npc]) -> Group:
    require(len(typed) <= MAX_TYPED, "foe-unread", typed=typed[:_ECHOED])
    count, rest = 1, typed
    if (counted := _COUNT.fullmatch(typed)) and not find(typed, cast):
        count, rest = int(counted[1]), counted[2]
        require(count >= 1, "foe-unread", typed=typed[:_ECHOED])
    words = rest.split()
    if whole := next((npc for npc in cast.values() if npc.key == fold(rest)), None):
        return Group(count, whole)
    readings = list(_levels(words))
    for name, level, armed in readings:
        if (weapon := notation.find_weapon(armed) if armed else None) or not armed:
            return Group(count, level, _one_name(name, typed, cast), weapon)
    for end in range(len(words), 0, -1):
        if not readings and (name := find(" ".join(words[:end]), cast) or ""):
            return Group(count, cast[name], weapon=notation.weapon(" ".join(words[end:])) if words[end:] else None)
    return _last_reading(count, typed, words, readings, cast)


def _last_reading(
    count: int, typed: str, words: list[str], readings: list[tuple[str, NpcLevel, str]], cast: dict[str, Npc]
) -> Group:
    """The weapon is only begun, or is what must be refused by name."""
    if readings:
        name, level, armed = readings[-1]
        return Group(count, level, _one_name(name, typed, cast), notation.weapon(armed))
    if near := suggest(" ".join(words), cast)[:3]:
        raise RuleError("foe-misspelt", typed=typed[:_ECHOED], suggestions=near)
    raise RuleError("foe-unread", typed=typed[:_ECHOED])


def _one_name(name: str, typed: str, cast: dict[str, Npc]) -> str:
    """A level in the middle of a name is a forgotten comma. ``Homme fort`` and ``Fort Igor`` are names."""
    run_on = any(before and after for before, _, after in _levels(name.split()))
    require(not run_on or fold(name) in map(fold, cast), "foes-run-on", typed=typed[:_ECHOED])
    return name


def _levels(words: list[str]) -> Iterator[tuple[str, NpcLevel, str]]:
    """Each way of finding a level among the words, with what comes before and after it."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_LEVEL, len(words)) + 1):
            if level := notation.find_level(" ".join(words[start:end])):
                yield " ".join(words[:start]), level, " ".join(words[end:])
