"""A whole sheet as text, read into the fields of a draft: tables, then marks, then parts, then their places."""

import textwrap
from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from bot.core.actions import Form
from bot.core.reading import names
from bot.model.values import MAX_PROSE
from ordo_rules.character import MAX_NAME, MAX_TEXT
from ordo_rules.errors import require

from . import own_card
from .fields import confiding, settling, sums
from .fields.ledger import Ledger
from .fields.placing import Placed
from .grids import tables
from .grids.columns import Passage
from .layout import cutting
from .layout.parts import Part
from .text import hints, marks, markup, questions
from .text.labels import NAMES

MAX_LENGTH = 20_000  # characters: more than the longest sheet


@dataclass(frozen=True, slots=True)
class Pasted:
    fields: Form
    unread: tuple[str, ...] = ()
    guessed: bool = False  # no label gave the name
    people: dict[str, "Pasted"] = field(default_factory=dict)  # each one's reading, in a table of several
    under_secrets: bool = False  # it ends below a heading of secrets
    latest: Form = field(default_factory=dict)  # the last value of each text and figure, even if it was given twice


def read(text: str) -> Pasted:
    require(not markup.is_web_page(text), "text-is-html")
    require(len(text) <= MAX_LENGTH, "sheet-text-too-long", most=MAX_LENGTH)
    passages = [each for each in tables.passages(own_card.values_only(markup.simplified(text))) if each.text.strip()]
    people = list(dict.fromkeys(_whose(each) for each in passages if each.whose))
    if len(people) < 2:
        return _sheet(passages)
    shared = sum(len(each.text) for each in passages if not each.whose)  # it is read once for each of them
    require(len(people) <= names.MOST_OFFERED and shared * len(people) <= MAX_LENGTH, "several-sheets")
    theirs = {who: [each for each in passages if _whose(each) in ("", who)] for who in people}
    return Pasted({}, people={who: _sheet(each) for who, each in theirs.items()})


def _whose(passage: Passage) -> str:
    return " ".join(passage.whose.split())[:MAX_NAME]


def _sheet(passages: list[Passage]) -> Pasted:
    text = "".join(markup.unmasked(each.text) + "\n" for each in passages)
    ledger = Ledger(text, questions.as_labels(marks.marked(text)))
    totals = sums.found_in(ledger.marks)
    ledger.take(mark for each in totals for mark in each.marks)
    cut = _cut(passages, ledger)
    named = any(part.field in NAMES and marks.keys(part.body) for each in cut for part in each)
    placed = Placed(ledger, locked=confiding.under_lock(ledger.marks))
    for parts in cut:
        placed.place(parts, unnamed=not (named or placed.fields or placed.claims or any(placed.items.values())))
    refused = settling.settle(placed, totals)
    _require_a_sheet(placed)
    left = tuple(dict.fromkeys(piece for each in (*ledger.left_over(), *refused) for piece in _wrapped(each)))
    under_secrets = placed.under_secrets or any(map(confiding.is_lone_lock, marks.split(ledger.marks, "/")))
    latest = placed.latest | {each.name.meaning: str(each.figure.value) for each in placed.claims}
    return Pasted(placed.fields, left, placed.guessed or bool(placed.names), under_secrets=under_secrets, latest=latest)


def _wrapped(piece: str) -> list[str]:
    """Each cut of a long piece with a spoiler is one too."""
    if len(piece) > MAX_PROSE and "||" in piece:
        return [f"||{each}||" for each in textwrap.wrap(piece.replace("||", ""), MAX_PROSE - len("||||"))]
    return textwrap.wrap(piece, MAX_PROSE)


def _cut(passages: list[Passage], ledger: Ledger) -> list[list[Part]]:
    """The parts of each passage in which something may be read."""
    skipped = ledger.taken | hints.found_in(ledger.marks)
    kept = [each for each in ledger.marks if each.start not in skipped]
    starts = accumulate((len(each.text) + 1 for each in passages), initial=0)
    edges = [bisect_left(kept, start, key=lambda each: each.start) for start in starts]
    found = zip(passages, pairwise(edges), strict=True)
    cut = [cutting.cut(kept[start : end - 1], each.under) for each, (start, end) in found if not each.titled]
    ledger.starts |= {part.label[0].start for parts in cut for part in parts if part.label}
    return cut


def _require_a_sheet(placed: Placed) -> None:
    is_sheet = placed.claims or placed.fields.keys() - {"name"} or (placed.fields and not placed.guessed)
    require(is_sheet or placed.veil.hid_aptitudes, "no-sheet-in-text")
    for name, value in placed.fields.items():
        require(len(value) <= MAX_PROSE, "text-too-long", field=name, most=MAX_TEXT)
