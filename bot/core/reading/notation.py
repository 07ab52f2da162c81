"""What people type to name a roll or a weapon: ``écoute``, ``Savoir-faire/4``, ``4D 2R``, ``pistolet``.

Given a ``ctx``, an unsure name is asked about. Without one, it is refused.
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from bot.core.context import Context
from bot.model.phrases import term
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude, sample_named
from ordo_rules.character import Character, Speciality
from ordo_rules.checks import EASY, HARDEST, IMPOSSIBLE
from ordo_rules.dice import Pool
from ordo_rules.errors import RuleError, require
from ordo_rules.names import fold
from ordo_rules.npcs import DICE, NpcLevel
from ordo_rules.weapons import WEAPONS, Weapon

from .names import ask_which, find, has_details, meant, pick
from .numbers import NUMBER_WORDS, dice_at, rerolls_at
from .tokens import tokenise
from .vocabulary import APTITUDE_WORDS, HAZARD_WORDS, LEVEL_WORDS, SPECIALITY_WORDS, WEAPON_WORDS
from .words import AND, WITH

E = TypeVar("E", bound=StrEnum)

MAX_TYPED = 100

APTITUDES = {aptitude.label: aptitude for aptitude in Aptitude}
ROLLABLE_WORDS = {**APTITUDE_WORDS, **SPECIALITY_WORDS}
LISTED_WORDS = {**LEVEL_WORDS, **HAZARD_WORDS}

_FIGURE = r"(?:-?[0-9]|(?:une?|deux|trois|quatre|cinq|six|one|two|three|four|five)\b)"
_OPTION = re.compile(
    rf"""
    (?P<difficulty>/(?=\s*-?[0-9])|\bdiff(?:icult[yeé])?\s*(?:[:=]|(?:(?:de|of)\s+)?(?={_FIGURE})))
    | (?P<note>(?<!\S)\#)
    | (?P<speciality>\bsp[eé]cialit[yeé]\s*[:=])
    | \b(?P<other>\w+)\s*[:=]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_BETWEEN_FIGURES = AND | WITH | set(",()")
_ASKING = re.compile(  # the words around what is rolled: "un jet de percevoir", "perception check"
    r"^(?:(?:une?\s+)?(?:jet|test)\s+(?:(?:de|en)\s+|d['’])?|(?:je\s+)?lancer?\s+|(?:I\s+)?roll\s+(?:for\s+)?)"
    r"|\s+(?:check|roll|test)$",
    re.IGNORECASE,
)
_OTHER_DICE = re.compile(r"[0-9]*d[0-9]", re.IGNORECASE)
_LAST_NUMBER = re.compile(r"\s+([0-9])$")
_ENDING_FIGURES = re.compile(r"(?:\s\(?([0-9]+)D\)?)?(?:\s([0-9]+)R)?$", re.IGNORECASE)
_FIGURES = re.compile(r"^[0-9]*\s*D\s*[0-9%]|^[0-9]+\s*D\b|[\s+*/-][0-9]+\s*[DR]?$|^[0-9]+$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Named:
    """An Aptitude, perhaps named through one of its Spécialités."""

    aptitude: Aptitude
    speciality: Speciality | None = None


@dataclass(frozen=True, slots=True)
class TypedRoll:
    """What is rolled, for ``pool`` or ``named`` to read, and the options of the roll."""

    subject: str
    difficulty: int | None = None
    speciality: str | None = None
    note: str | None = None


_BARE = {name: Named(aptitude) for name, aptitude in APTITUDES.items()}
_EXACT = {fold(name): each for name, each in _BARE.items()}  # most rolls, found without a search
_SAMPLES = {name: Named(aptitude) for name, aptitude in SAMPLE_SPECIALITIES.items()}


def read_roll(typed: str, sheet: Character | None = None, **given: Any) -> TypedRoll:
    """``/2`` gives a difficulty, and ``#la cave`` a note. The command's own options are already out of the text.

    ``given`` holds those that the command has, by their names in ``TypedRoll``.
    """
    subject, tail = split_options(typed, sheet)
    require(sheet or not _OTHER_DICE.match(subject) or pool(subject), "roll-notation")  # no sheet would help
    for option, written in _options(tail):
        require(option in given, "option-not-here", option=option)
        value = _option_value(option, written)
        code = "two-difficulties" if option == "difficulty" else "option-twice"
        require(given[option] in (None, value), code, option=option)
        given[option] = value
    roll = TypedRoll(subject, **given)
    require(roll.difficulty is None or EASY <= roll.difficulty <= IMPOSSIBLE, "difficulty-range")
    return roll


def split_difficulty(typed: str, difficulty: int | None) -> tuple[str, int | None]:
    """For a command whose only option of a roll is its difficulty."""
    roll = read_roll(typed, difficulty=difficulty)
    return roll.subject, roll.difficulty


def split_last_difficulty(typed: str, difficulty: int | None) -> tuple[str, int | None]:
    """After a name, which may hold any other sign."""
    cut = max((each.start() for each in _OPTION.finditer(typed) if each["difficulty"]), default=0)
    return (typed[:cut].rstrip(" ,"), split_difficulty(typed[cut:], difficulty)[1]) if cut else (typed, difficulty)


def split_options(typed: str, sheet: Character | None = None) -> tuple[str, str]:
    """What is rolled, and the options written after it. A Spécialité of the sheet may be called ``Veille 24/7``."""
    typed = _bounded(typed)
    own = (each.name for each in (sheet.specialities if sheet else ()))
    start = max((len(name) for name in own if fold(typed[: len(name)]) == fold(name)), default=0)
    cut = option.start() if (option := _OPTION.search(typed, start)) else len(typed)
    subject = typed[:cut].rstrip(" ,")
    tail = typed[len(subject) :]
    if (bare := _LAST_NUMBER.search(subject, start)) and _is_difficulty(subject[: bare.start()], int(bare[1]), sheet):
        return subject[: bare.start()], f"/{bare[1]}{tail}"
    return subject, tail


def _is_difficulty(subject: str, figure: int, sheet: Character | None) -> bool:
    """``percevoir 2``, unless the figure could as well be the dice or the rerolls of what it follows."""
    known = rollable(sheet)
    name = find(subject, known, ROLLABLE_WORDS)
    if name is None or not 1 <= figure <= HARDEST:
        return False
    found = known[name]
    return figure != (found.speciality.level if found.speciality else sheet and sheet.aptitudes[found.aptitude])


def _options(tail: str) -> list[tuple[str, str]]:
    """A note runs to the end, whatever it holds."""
    marks: list[re.Match[str]] = []
    for mark in _OPTION.finditer(tail):
        marks.append(mark)
        if mark["note"]:
            break
    ends = [*(each.start() for each in marks[1:]), len(tail)]
    names = (each["other"] or str(each.lastgroup) for each in marks)
    return [(name, tail[each.end() : end].strip(" ,")) for name, each, end in zip(names, marks, ends, strict=False)]


def _option_value(option: str, written: str) -> object:
    if option == "difficulty":
        written = str(NUMBER_WORDS.get(written.lower(), written))
        require(re.fullmatch(r"-?[0-9]{1,4}", written), "roll-notation")
        return int(written)
    return written or None


def pool(typed: str) -> Pool | None:
    """``4D 2R``, ``4d6``, ``quatre dés et deux relances``."""
    if fold(typed := _bounded(typed)) in _EXACT:
        return None
    tokens = [each for each in tokenise(_ASKING.sub("", typed)) if each.key not in _BETWEEN_FIGURES]
    if (dice := dice_at(tokens, 0)) is None:
        return None
    rerolls, end = rerolls_at(tokens, dice[1]) or (0, dice[1])
    return Pool(dice[0], rerolls) if end == len(tokens) else None


def rollable(sheet: Character | None) -> dict[str, Named]:
    """The Aptitudes, the character's Spécialités, then the book's, which roll their Aptitude with no reroll."""
    own = {each.name: Named(each.aptitude, each) for each in sheet.specialities} if sheet else {}
    held = {sample_named(name): each for name, each in own.items()}  # a sheet may say Réseau for Réseau de contacts
    samples = {name: held.get(name, each) for name, each in _SAMPLES.items() if name not in own}
    return _BARE | own | samples | _BARE


def named(
    typed: str, sheet: Character | None = None, speciality: str | None = None, *, ctx: Context | None = None
) -> Named:
    found = _EXACT.get(fold(typed)) or _search(ctx, typed, sheet)
    if speciality is None or sheet is None:
        return found
    chosen = speciality_of(sheet, speciality, ctx=ctx)
    require(found.speciality in (None, chosen), "one-speciality")
    return Named(found.aptitude, chosen)


def _search(ctx: Context | None, typed: str, sheet: Character | None) -> Named:
    """One of the book's Spécialités that is not on the sheet takes its whole name: ``tir`` is not Tirer."""
    known = rollable(sheet)
    if name := find(typed, known, ROLLABLE_WORDS) or find(_ASKING.sub("", typed), known, ROLLABLE_WORDS):
        require(name not in APTITUDES or _figures(typed)[1] is None, "rerolls-on-aptitude")
        _settle_figures(ctx, typed, name, known[name], sheet)
        return known[name]
    require(not _FIGURES.search(typed), "roll-notation")
    fits = meant(typed, known, ROLLABLE_WORDS)
    if len(fits) == 1 and (fits[0] in APTITUDES or known[fits[0]].speciality):
        return known[fits[0]]
    return known[ask_which(ctx, typed, fits if fits[1:] else [], known, "aptitude", ROLLABLE_WORDS)]


def _settle_figures(ctx: Context | None, typed: str, name: str, found: Named, sheet: Character | None) -> None:
    """``agir 4D`` with 3D on the sheet may be an outdated label, or a wish for other dice. Only labels have details."""
    dice = sheet.aptitudes[found.aptitude] if sheet else 0
    rerolls = found.speciality.level if found.speciality else 0
    if figures_agree(typed, dice, rerolls) or fold(typed) == fold(name) or has_details(typed, name):
        return
    if not (ctx and ctx.work.server.id):
        raise RuleError("other-figures", typed=typed)
    usual = f"{name} {dice}D" + f" {rerolls}R" * bool(rerolls) if sheet else name
    ctx.choose(term("other-figures", typed=typed), {"usual": term("which-option", name=usual)})


def aptitude(typed: str, *, ctx: Context | None = None) -> Aptitude:
    return pick(ctx, typed, APTITUDES, "aptitude-key", APTITUDE_WORDS)


def speciality_of(sheet: Character, typed: str, *, ctx: Context | None = None) -> Speciality:
    found = pick(ctx, typed, {each.name: each for each in sheet.specialities}, "speciality", SPECIALITY_WORDS)
    _settle_figures(ctx, typed, found.name, Named(found.aptitude, found), sheet)
    return found


def weapon(typed: str, *, ctx: Context | None = None) -> Weapon:
    """A weapon of the table, in French or English, or an unlisted one such as ``3D 1R``."""
    return find_weapon(typed) or pick(ctx, typed, WEAPONS, "weapon", WEAPON_WORDS)


def find_weapon(typed: str) -> Weapon | None:
    """The same, from a whole name or word only: for text in which a weapon may or may not be named."""
    if (unlisted := pool(typed)) is None:
        name = find(typed, WEAPONS, WEAPON_WORDS)
        return _as_listed(WEAPONS[name], typed) if name else None
    require(unlisted.dice, "amount-not-positive")
    return Weapon("", unlisted.dice, unlisted.rerolls)


def _as_listed(listed: Weapon, typed: str) -> Weapon:
    """The table never changes, so other figures cannot come from an outdated label: they are meant."""
    require(figures_agree(typed, listed.dice, listed.rerolls), "other-damage", weapon=listed.label)
    return listed


def figures_agree(typed: str, dice: int, rerolls: int) -> bool:
    """The text ends with no other dice or rerolls than these."""
    typed_dice, typed_rerolls = _figures(typed)
    return typed_dice in (None, dice) and typed_rerolls in (None, rerolls)


def _figures(typed: str) -> list[int | None]:
    """The dice and the rerolls that end a text."""
    found = _ENDING_FIGURES.search(" ".join(typed.split()))
    assert found  # it matches the empty end of any text
    return [int(each) if each else None for each in found.groups()]


def usual_weapon(typed: str, *, ctx: Context | None = None) -> Weapon | None:
    """A sheet may have none."""
    return weapon(typed, ctx=ctx) if typed.strip() else None


def weapon_text(held: Weapon) -> str:
    """As it can be typed again."""
    return held.name or held.label


def one_of(kind: type[E], typed: str, what: str, *, ctx: Context | None = None) -> E:
    """An NPC's level, a fire or a vehicle, in French or English."""
    return pick(ctx, typed, {each.value: each for each in kind}, what, LISTED_WORDS)


def level(typed: str, *, ctx: Context | None = None) -> NpcLevel:
    return named_level(typed) or one_of(NpcLevel, typed, "level", ctx=ctx)


def named_level(typed: str) -> NpcLevel | None:
    """As ``find_level``, for a text that holds nothing else. A label's dice are in brackets, and count for nothing."""
    if found := find_level(typed):
        require_dice_of(found, typed)
    return found


def require_dice_of(level: NpcLevel, typed: str) -> None:
    if not typed.rstrip().endswith(")"):
        require(_figures(typed) in ([None, None], [DICE.get(level), None]), "other-npc-dice", level=level)


def find_level(typed: str) -> NpcLevel | None:
    """From a whole word only: for text that may name someone instead."""
    name = find(typed, NpcLevel, LEVEL_WORDS)
    return NpcLevel(name) if name else None


def metres(typed: str) -> float:
    """``4,5``, ``4.5 m`` or ``4m50``. Three decimals could as well be thousands."""
    found = re.fullmatch(r"([0-9]{1,9})(?:[.,]([0-9]{1,2})|\s*m\s*([0-9]{2}))?\s*([a-zè]*)", _bounded(typed).lower())
    if found is None or fold(found[4]) not in ("", "m", "metre", "metres", "meter", "meters"):
        raise RuleError("not-a-height")
    return float(f"{found[1]}.{found[2] or found[3] or 0}")


def number(typed: str, field: object, *, of_dice: bool = False) -> int:
    """A whole number. Only one of dice may have its D: elsewhere, ``2D`` asks for a roll."""
    if found := re.fullmatch(r"([0-9]{1,4})" + r"\s*[DR]?" * of_dice, _bounded(typed), re.IGNORECASE):
        return int(found[1])
    raise RuleError("not-a-number", field=field)


def difficulty_field(typed: str) -> int:
    difficulty = number(typed, term("field-difficulty"))
    require(difficulty <= IMPOSSIBLE, "difficulty-range")
    return difficulty


def _bounded(typed: str) -> str:
    require(len(typed) <= MAX_TYPED, "typed-too-long", most=MAX_TYPED)
    return unicodedata.normalize("NFKC", typed).strip()
