"""A Magister's sheet as a printable PDF."""

from collections.abc import Callable

from ordo_rules.aptitudes import Aptitude
from ordo_rules.atouts import ATOUT_DICE
from ordo_rules.character import MAX_APTITUDE, MAX_LEVEL, PUBLIC_TEXTS, SECRET_TEXTS, Character
from ordo_rules.health import AGONY_DIFFICULTY, HOURS_TO_HEAL
from ordo_rules.obscur import SACRIFICE_YIELD
from ordo_rules.vitals import FULL_SANG, State, Vitals

from .compiler import Typesetter

_TYPESETTER = Typesetter("sheet.typ", timeout=30, idle=5)

_LONGEST_REST_IN_HOURS = 72
_LABELS = (
    "language",
    "title",
    "credit",
    "identity",
    "aptitudes",
    "aptitudes-hint",
    "atouts",
    "dormant",
    "obscur",
    "sang",
    "rest",
    "penalty",
    "lost",
    "sacrificed",
    "state",
    "evolution",
    "secrets",
    "secrets-hint",
)


async def sheet_pdf(character: Character, say: Callable[..., str], server: int = 0) -> bytes:
    """The whole sheet on A4, secrets included. `say(key, **values)` words a message in the reader's language."""
    vitals = character.vitals
    labels = {label: say(f"print-{label}") for label in _LABELS} | {
        "atouts-hint": say("print-atouts-hint", dice=ATOUT_DICE),
        "obscur-hint": say("print-obscur-hint", gain=SACRIFICE_YIELD),
        "evolution-points": say("print-evolution-points", points=character.evolution),
        "atout-points": say("print-atout-points", points=character.atout_points) if character.atout_points else "",
        "sacrificed-points": say("print-sacrificed-points", points=vitals.sacrificed) if vitals.sacrificed else "",
    }
    data = {
        "labels": labels,
        "name": _one_line(character.name),
        "identity": [(say(f"print-{text}"), getattr(character, text)) for text in PUBLIC_TEXTS]
        + [(say("print-weapon"), character.weapon.label if character.weapon else "")]
        + [(say("print-portrait"), character.portrait)] * bool(character.portrait),
        "secrets": [(say(f"print-{text}"), getattr(character, text)) for text in SECRET_TEXTS],
        "most": {"dice": MAX_APTITUDE, "level": MAX_LEVEL},
        "aptitudes": [_aptitude(character, aptitude) for aptitude in Aptitude],
        "atouts": [
            {
                "name": _one_line(atout.name),
                "speciality": f"({_one_line(atout.speciality)})",
                "level": atout.level,
                "dormant": atout.dormant,
            }
            for atout in character.atouts
        ],
        "obscur": {"held": vitals.obscur, "most": vitals.obscur_max},
        "sang": {"held": vitals.sang, "most": FULL_SANG, "sacrificed": vitals.sacrificed},
        "tiers": [_tier(sang, say) for sang in range(FULL_SANG, -1, -1)],
        "states": [(say(f"print-state-{state}"), state is vitals.state) for state in State],
    }
    return await _TYPESETTER.pdf(data, server)


def _aptitude(character: Character, aptitude: Aptitude) -> dict[str, object]:
    return {
        "name": aptitude.label,
        "dice": character.aptitudes[aptitude],
        "specialities": [(_one_line(each.name), each.level) for each in character.specialities_of(aptitude)],
    }


def _tier(sang: int, say: Callable[..., str]) -> dict[str, object]:
    """One line of the health table."""
    hours, penalty = HOURS_TO_HEAL.get(sang, 0), Vitals(sang=sang).penalty
    if hours > _LONGEST_REST_IN_HOURS and hours % 24 == 0:
        rest = say("print-days", days=hours // 24)
    else:
        rest = say("print-hours", hours=hours) if hours else ""
    return {
        "sang": sang,
        "name": say(f"print-tier-{sang}", endurer=Aptitude.ENDURER.label, difficulty=AGONY_DIFFICULTY),
        "rest": rest,
        "penalty": f"+{penalty}" if penalty else "",
    }


def _one_line(name: str) -> str:
    return " ".join(name.splitlines())
