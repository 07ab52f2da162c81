"""Score the reader of foes on a set of lists with their meanings, as ``sets/README.md`` shows."""

import json
import re
import sys
from collections import Counter
from enum import Enum
from pathlib import Path

from bot.features.combat.foes import foes
from bot.features.combat.foes.lists import Unsure
from bot.model.cast import Npc
from ordo_rules.errors import RuleError
from ordo_rules.names import fold
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import FIST, WEAPONS, Weapon

SETS = Path(__file__).parent / "sets"
_LEADING = re.compile(r"^(?:(?:les?|la|une?|des|the|an?|leurs?|son|sa|ses|their|his|her|its) |l['’])", re.IGNORECASE)
_PLURALS = {"": "", "s$": "", "x$": "", "es$": "", "aux$": "al", "ies$": "y", "ves$": "f", "men$": "man"}
_LEVELS = {"beaucoup trop puissant": NpcLevel.TROP_PUISSANT}
_WEAPONS = {fold(name): each for name, each in WEAPONS.items()}


class Outcome(Enum):
    RIGHT = "right"
    RIGHTLY_ASKED = "asked, as the text leaves something open"
    ASKED = "asked, though the text says it all"
    MISREAD = "SILENT MISREAD"


def cases(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]


def judge(case):
    """The outcome, and the rows that were read, or the refusal's code."""
    cast = {
        each["name"]: Npc(name=each["name"], level=NpcLevel(each["level"]), weapon=_weapon(each.get("weapon")))
        for each in case.get("cast") or ()
    }
    means = case["means"]
    is_open = not means or any(None in (each["count"], each["level"]) or each["weapon"] == "?" for each in means)
    try:
        rows = foes.sure_rows(case["text"], cast)
    except (Unsure, RuleError) as stop:
        return Outcome.RIGHTLY_ASKED if is_open else Outcome.ASKED, getattr(stop, "rows", None) or stop.code
    return Outcome.RIGHT if not is_open and _agree(rows, means) else Outcome.MISREAD, rows


def _agree(rows, means):
    """Foe for foe, in any order. With no weapon, one fights with fists."""
    left = [row for row in rows for _ in range(row.count)]
    for meant in (each for each in means for _ in range(each["count"])):
        figures = (_LEVELS.get(meant["level"], meant["level"]), _weapon(meant["weapon"]) or FIST)
        alike = (row for row in left if (row.level, row.weapon or FIST) == figures)
        if (found := next((row for row in alike if _same_name(row.name, meant["name"])), None)) is None:
            return False
        left.remove(found)
    return not left


def _same_name(read, meant):
    """Word for word, but for case, accents, plurals and a leading article. It borrows no matching from the reader."""
    one, other = ([fold(word) for word in re.split(r"[\s-]+", _LEADING.sub("", name or ""))] for name in (read, meant))
    return len(one) == len(other) and all(
        a in _singulars(b) or b in _singulars(a) for a, b in zip(one, other, strict=True)
    )


def _singulars(word):
    return {re.sub(ending, singular, word) for ending, singular in _PLURALS.items()}


def _weapon(written):
    if not written or written == "?":
        return None
    if written[0].isdigit():
        return Weapon("", *(int(each[:-1]) for each in written.split()))
    return _WEAPONS[fold(written)]


def _told(row):
    weapon = row.weapon and (row.weapon.name or row.weapon.label)
    doubts = [f"unread {row.unread!r}"] * bool(row.unread) + ["guessed"] * row.guessed
    return " ".join(map(str, [row.count, repr(row.name), row.level, weapon, *doubts]))


def main(path):
    counts = Counter()
    for case in cases(path):
        outcome, read = judge(case)
        counts[outcome] += 1
        if outcome is not Outcome.RIGHT:
            meant = "; ".join(" ".join(map(repr, each.values())) for each in case["means"])
            told = read if isinstance(read, str) else "; ".join(map(_told, read))
            print(f"{case['id']}, {outcome.value}: {case['text']!r}\n    meant {meant}\n    read  {told}")
    for outcome in Outcome:
        print(f"{counts[outcome]:4} {outcome.value}")
    answerable = counts.total() - counts[Outcome.RIGHTLY_ASKED]
    print(f"Right with no question: {counts[Outcome.RIGHT]} of the {answerable} that need none, of {counts.total()}")


if __name__ == "__main__":
    main(sys.argv[1])
