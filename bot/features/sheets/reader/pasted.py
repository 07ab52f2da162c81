"""A whole sheet as text, read into the fields of a draft: tables, then marks, then parts, then their places."""

import textwrap
from collections import defaultdict
from dataclasses import dataclass, field

from bot.core.actions import Form
from bot.core.reading import names
from bot.model.values import MAX_PROSE
from ordo_rules.character import MAX_APTITUDE, MAX_NAME, MAX_TEXT
from ordo_rules.creation import speciality_cost
from ordo_rules.errors import require
from ordo_rules.house_rules import STANDARD
from ordo_rules.names import fold

from . import cutting, marks, markup, own_card, tables, words
from .columns import Passage
from .labels import NAMES
from .lists import Item
from .placing import Claim, Placed, Placer

MAX_LENGTH = 20_000  # characters: more than the longest sheet

_APTITUDES = tuple(words.APTITUDES.values())


@dataclass(frozen=True, slots=True)
class Pasted:
    fields: Form
    unread: tuple[str, ...] = ()
    guessed: bool = False  # no label gave the name
    people: dict[str, "Pasted"] = field(default_factory=dict)  # each one's reading, in a table of several


def read(text: str) -> Pasted:
    require(len(text) <= MAX_LENGTH, "sheet-text-too-long", most=MAX_LENGTH)
    passages = [each for each in tables.passages(own_card.values_only(markup.simplified(text))) if each.text.strip()]
    people = list(dict.fromkeys(_whose(each) for each in passages if each.whose))
    if len(people) < 2:
        return _sheet(passages)
    shared = sum(len(each.text) for each in passages if not each.whose)  # it is read once for each of them
    require(len(people) <= names.MOST_OFFERED and shared * len(people) <= MAX_LENGTH, "several-sheets")
    return Pasted({}, people={who: _sheet([p for p in passages if _whose(p) in ("", who)]) for who in people})


def _sheet(passages: list[Passage]) -> Pasted:
    placed = _placed(passages)
    is_sheet = placed.claims or placed.fields.keys() - {"name"} or (placed.fields and not placed.guessed)
    require(is_sheet, "no-sheet-in-text")
    for name, value in placed.fields.items():
        require(len(value) <= MAX_PROSE, "text-too-long", field=name, most=MAX_TEXT)
    left = (piece for each in placed.left for piece in textwrap.wrap(each, MAX_PROSE))
    return Pasted(placed.fields, tuple(dict.fromkeys(left)), placed.guessed or bool(placed.names))


def _whose(passage: Passage) -> str:
    return " ".join(passage.whose.split())[:MAX_NAME]


def _placed(passages: list[Passage]) -> Placed:
    texts = [markup.unmasked(each.text) for each in passages]
    cut = [
        [] if each.titled else cutting.cut(marks.marked(text), each.under)
        for each, text in zip(passages, texts, strict=True)
    ]
    named = any(part.field in NAMES and marks.keys(part.body) for each in cut for part in each)
    placed = Placed()
    for text, each in zip(texts, cut, strict=True):
        placed.left += [] if each else [markup.bare(text)]
        Placer(text, placed).place(
            each, unnamed=not (named or placed.fields or placed.claims or any(placed.items.values()))
        )
    _join_names(placed.fields)
    _settle(placed)
    _settle_lists(placed)
    return placed


def _join_names(fields: Form) -> None:
    first, last = fields.pop(words.FIRST_NAME, ""), fields.get("name", "")
    if first and fold(first) not in map(fold, last.split()):
        fields["name"] = f"{first} {last}".strip()


def _settle(placed: Placed) -> None:
    """Figures that disagree are all handed back, and their Aptitude is left to be chosen."""
    claims: dict[str, list[Claim]] = defaultdict(list)
    shifted = _may_be_shifted(placed)
    for claim in placed.claims:
        if shifted and claim.name.role != "g":
            placed.left.append(claim.typed)
        else:
            claims[claim.name.meaning].append(claim)
    vague = {words.CON: ("connaitre", "se-controler"), words.REST: _APTITUDES}
    for name in sorted(claims, key=lambda each: (each == words.REST, each in vague)):
        meant = (
            [each for each in vague[name] if each not in claims and each not in placed.fields]
            if name in vague
            else [name]
        )
        agreed = len({each.figure.value for each in claims[name]}) == 1
        require(agreed or not placed.names, "several-sheets")
        if agreed and meant and (not _leaves_a_figure(placed) if name == words.REST else len(meant) == 1):
            placed.fields |= dict.fromkeys(meant, str(claims[name][0].figure.value))
        else:
            placed.left += [each.typed for each in claims[name]]
    if "obscur" in placed.fields and (most := claims["obscur"][0].figure.sides):
        placed.fields.setdefault("obscur_max", str(most))


def _settle_lists(placed: Placed) -> None:
    held = placed.items["specialities"]
    doubtful = [each for each in held if each.level is None and not _may_imply_levels(held, placed)]
    if _may_only_be_side_by_side(placed):
        doubtful += [each for each, _ in placed.beside if not each.in_book]
    placed.left += [each.typed for each in doubtful]
    held[:] = [each for each in held if each not in doubtful]
    placed.fields |= {name: "\n".join(each.line for each in items) for name, items in placed.items.items() if items}


def _lacks_aptitudes(placed: Placed) -> bool:
    given = {each.name.meaning for each in placed.claims if each.name.role != "g"}
    return len(given) < len(_APTITUDES) and words.REST not in given


def _may_only_be_side_by_side(placed: Placed) -> bool:
    """One of the book's Spécialités stands by another's Aptitude, or an unknown word may be a missing Aptitude."""
    if any(each.in_book and each.aptitude != beside for each, beside in placed.beside):
        return True
    unknown = [each.level for each, _ in placed.beside if not each.in_book]
    return _lacks_aptitudes(placed) and any(each and each.role != "r" for each in unknown)


def _may_imply_levels(held: list[Item], placed: Placed) -> bool:
    """No level means 1R if the points then add up, or leave room and no later figure could be meant for it."""
    spare = STANDARD.speciality_points - sum(speciality_cost(each.level.value if each.level else 1) for each in held)
    return spare == 0 or (spare > 0 and held[-1].level is None and not _leaves_a_figure(placed))


def _may_be_shifted(placed: Placed) -> bool:
    """An Aptitude is missing and a figure has no word before it: each figure may have gone to its neighbour."""
    firsts = (mark for each in placed.left for mark in marks.marked(each)[:1])
    return _lacks_aptitudes(placed) and any(each.role in "ndp" and each.value <= MAX_APTITUDE for each in firsts)


def _leaves_a_figure(placed: Placed) -> bool:
    """One that could be an Aptitude's or a level."""
    left = (mark for each in placed.left for mark in marks.marked(each))
    return any(each.role in marks.FIGURES and each.value <= MAX_APTITUDE for each in left)
