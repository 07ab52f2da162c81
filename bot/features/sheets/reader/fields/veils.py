"""Which marks of a part may give no figure and no item: those said to be secret, or after an unknown label."""

import re
from dataclasses import dataclass
from itertools import chain

from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words
from bot.features.sheets.reader.items import atout_words
from bot.features.sheets.reader.layout.parts import Part
from bot.features.sheets.reader.text.labels import LISTS
from bot.features.sheets.reader.text.marks import Marks, has_figure, keys, shape, split
from ordo_rules.character import SECRET_TEXTS

from . import confiding, margins

_IN_PASSING = re.compile(r"@$|\([0-9]")
_WHOLE_ATOUT = re.compile(r"(?:^|(?<=r))[,&*_e-]*(w+)\((w)\)[:_t-]*r")
_BEFORE_AN_ITEM = re.compile(r"(?<=[/.,(])[*_e-]*([wabl]{1,8})\*?:(?=\*?(?=w)(w{1,3}(?=\(w))?)")  # Envies : Jo (


@dataclass
class Veil:
    """What a heading of secrets lays over the figures and the lists below it, since the table sees them all."""

    down: bool = False
    firm: bool = False  # or else the next Aptitude lifts it
    has_a_secret: bool = False  # a secret text stands below the heading
    hid_aptitudes: bool = False

    def lower(self, text: str, parts: list[Part]) -> None:
        """At the parts that hold a heading."""
        self.firm = (self.down and self.firm) or not _mention_the_orator(text, parts)
        self.down, self.has_a_secret = True, False

    def covers(self, part: Part) -> bool:
        """Each is asked about in turn. After the secret texts, a heading such as ``Aptitudes`` opens another part."""
        self.has_a_secret |= part.field in SECRET_TEXTS
        self.firm &= not (self.has_a_secret and part.field == words.HEADING)
        if part.figures and part.figures.pairs[0][0].role != "g":
            self.down &= self.firm
            self.hid_aptitudes |= self.down
        return self.down


def _mention_the_orator(text: str, parts: list[Part]) -> bool:
    """In passing, with no other word of secrecy: ``@Orator tiens``, ``40 pts, GM said ok``."""
    said = [mark for each in parts for mark in (*each.label, *each.body) if mark.key in words.SECRET_WORDS]
    return bool(said) and all(
        each.key in words.TO_THE_ORATOR and _IN_PASSING.search(margins.before(text, [each])) for each in said
    )


def within(part: Part, following: Part | None, locked: set[int]) -> Marks:
    marks = [*part.label, *part.body]
    is_marked = any(each.start in locked for each in part.label) or confiding.is_tagged(part.label)
    if is_marked and part.field in (*LISTS, words.OTHER, words.HEADING):
        return marks
    *lines, last = split(marks if part.figures else part.body, "/")
    cut_off = following.label if following and following.field == words.OTHER else ()  # 3R (MJ seulement)
    tagged = [each for each in (*lines, [*last, *cut_off]) if confiding.is_tagged(_without_trade(part.field, each))]
    if part.field in LISTS and any(each[0].role == "(" and not has_figure(each) for each in tagged):
        return marks  # a tag on a line of its own
    ends = [each[0].start for each in confiding.secret_headings(part)] + _unknown_labels(part)
    below = [each for each in marks if each.start >= min(ends)] if ends else []
    return [*chain(*tagged), *below, *(each for each in marks if each.start in locked)]


def _without_trade(name: str, line: Marks) -> Marks:
    """In ``Xaphan (Secrets) 3R``, the word is no tag: the Atout has no other Spécialité."""
    found = _WHOLE_ATOUT.finditer(shape(line)) if name == "atouts" else ()
    trades = {each.start(2) for each in found if all(word.capital for word in line[slice(*each.span(1))])}
    return [each for at, each in enumerate(line) if at not in trades or each.text != "Secrets"]


def _unknown_labels(part: Part) -> list[int]:
    """Where each begins."""
    if part.field == words.OTHER and ":" in shape(part.label):
        return [part.label[0].start]
    if part.field not in LISTS:
        return []
    found = _BEFORE_AN_ITEM.finditer(shape(part.body))
    labelled = ((part.body[slice(*each.span(1))], part.body[slice(*each.span(2))]) for each in found)
    return [label[0].start for label, named in labelled if _is_no_item(part.field, label, named)]


def _is_no_item(name: str, label: Marks, named: Marks) -> bool:
    """Before a colon, an Atout has its name, and a Spécialité only its Aptitude: ``Momo : mécanique 2``."""
    if any(phrase_at(label, at, words.NOT_NOW) or each.key in words.FORMER for at, each in enumerate(label)):
        return name != "atouts" or not all(each.capital for each in label)
    said = "".join(keys(label))
    is_known = said in words.ANY_LABEL or said in words.BOOK_SPECIALITIES or said in words.ITEM_LABELS
    if name == "atouts":
        return not is_known and bool(named) and atout_words.may_be_a_name(named)
    return not is_known and set("ab").isdisjoint(shape(label))
