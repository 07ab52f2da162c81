"""Put each part of a text into its field, and note which marks that took."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

from bot.core.actions import Form
from bot.features.sheets.reader import words
from bot.features.sheets.reader.items import list_lines, lists
from bot.features.sheets.reader.items.lists import Item
from bot.features.sheets.reader.layout.parts import FIGURES, Part
from bot.features.sheets.reader.text import labels, markup
from bot.features.sheets.reader.text.labels import LISTS, NAMES, PUBLIC, TEXTS
from bot.features.sheets.reader.text.marks import Mark, Marks, has_figure, keys, shape, split, trimmed
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.house_rules import STANDARD
from ordo_rules.names import fold

from . import confiding, margins, prose, templates, titles, veils, weapons
from .ledger import Ledger
from .others import Others

_ONE_MORE_NAME = re.compile("[,tv]w{1,2}(?:/|$)")  # Morel, Jeanne
_ALL_IN_BRACKETS = re.compile(r"[*_t:le-]*\((.*)\)\W*")
_BRACKETS_OR_DASH = re.compile(r"[*_t:l-]*\((?:[^()]|\([^()]*\))*\)|[*_t:-]+.*")
_ENDS_WITH_INITIAL_OR_DOTS = re.compile(r"\b\w\.$|\.\.$")
_WEB_LINK = re.compile(r"<?https?://\S+")
_MOST_HEADING_WORDS = 4
_NO_VALUES = {*words.APTITUDES, *words.PLAIN_LABELS}


@dataclass(frozen=True, slots=True)
class Claim:
    """A figure that the text gives to an Aptitude or a gauge. They are settled together at the end."""

    name: Mark
    figure: Mark


def _lists() -> dict[str, list[Item]]:
    return {name: [] for name in LISTS}


@dataclass
class Placed:
    ledger: Ledger
    fields: Form = field(default_factory=dict)
    latest: Form = field(default_factory=dict)  # the last value that each text was given
    claims: list[Claim] = field(default_factory=list)
    items: dict[str, list[Item]] = field(default_factory=_lists)
    beside: list[tuple[Item, str]] = field(default_factory=list)  # Spécialités, and the Aptitude that each stands by
    unproven: list[Item] = field(default_factory=list)  # by an Aptitude, and maybe only a remark on it: (blessée 3)
    rows: dict[int, str] = field(default_factory=dict)  # where each label on an Aptitude's own line begins, and which
    unlabelled: dict[str, list[Item]] = field(default_factory=_lists)  # what only has the shape of an item
    guessed: bool = False  # the name
    names: int = 0  # how many different ones were given
    under_secrets: bool = False  # a heading announced them
    veil: veils.Veil = field(default_factory=veils.Veil)
    locked: set[int] = field(default_factory=set)  # where each mark begins that a padlock hides
    veiled: set[int] = field(default_factory=set)  # and each one that can be no part of an item
    others: Others = field(default_factory=Others)

    def place(self, parts: list[Part], *, unnamed: bool) -> None:
        """Those of one passage. A label that a sign sets apart comes before a turn of phrase."""
        whole, parts = parts, self._title(parts) if unnamed else parts
        if headings := list(filter(confiding.secret_headings, whole[: len(whole) - len(parts)])):
            self.under_secrets = True
            self.veil.lower(self.ledger.text, headings)
        self.rows |= _in_rows(self.ledger.text, parts)
        self.others.empty_rows = templates.empty_rows(self.ledger.text, whole)
        hushed, labelled = False, {each.field for each in parts if each.sign and keys(each.body)}
        owner: Marks = ()  # the label of a secret or of the Atouts, while the lines are set in under it
        within = list(confiding.within_secrets(whole))[len(whole) - len(parts) :]
        for part, following, is_within in zip(parts, [*parts[1:], None], within, strict=False):
            is_owned = margins.is_under(self.ledger.text, part.label, owner)
            owner = owner if is_owned else part.label if part.field in (*SECRET_TEXTS, "atouts") else ()
            is_secret = hushed or is_owned or is_within or self.under_secrets or self._is_locked(part)
            is_anothers = self.others.claim(self.ledger.text, part, self.fields)
            self.names += is_anothers and self.others.named and part.field == "name"
            is_barred = (is_secret and part.field in PUBLIC) or (not part.sign and part.field in labelled)
            self._veil(part, following, whole=is_anothers)
            if not (is_anothers or (is_barred and part.field in TEXTS)):
                self._part(part, following.field if following else words.OTHER)
            opens, heads = _opens_secrets(part), bool(confiding.secret_headings(part))
            hushed, self.under_secrets = hushed or opens, self.under_secrets or heads
            if opens or heads:
                self.veil.lower(self.ledger.text, [part])

    def _veil(self, part: Part, following: Part | None, *, whole: bool) -> None:
        whole |= self.veil.covers(part)
        veiled = [*part.label, *part.body] if whole else veils.within(part, following, self.locked)
        self.veiled.update(each.start for each in veiled)

    def _shown(self, line: Marks) -> Marks:
        hidden = (at for at, each in enumerate(line) if each.hidden or each.start in self.veiled)
        return line[: next(hidden, None)]

    def _is_locked(self, part: Part) -> bool:
        """Its label, or the start of its value."""
        return any(each.start in self.locked for each in (*part.label, *trimmed(part.body)[:1]))

    def _part(self, part: Part, following: str) -> None:
        if part.figures:
            self._figures(part, part.figures.pairs, between=following == FIGURES)
        elif part.label and part.label[0].start in self.rows:
            self._row(part, self.rows[part.label[0].start])
        elif part.field in LISTS:
            self._list(part)
        elif part.field in TEXTS:
            self._text(part, following)
        elif part.field == words.HEADING or not part.label:
            self._take_label(part)
            self._loose(part.body)

    def _take_label(self, part: Part) -> None:
        aside = labels.aside(part.label)
        self.ledger.take([each for each in part.label if each not in aside])

    def _title(self, parts: list[Part]) -> list[Part]:
        """Takes the name from what comes before the first field, and gives the parts that remain."""
        count = next((at for at, each in enumerate(parts) if _holds_a_value(each)), len(parts))
        above = [
            mark for each in parts[:count] for mark in (*(each.label if each.field == words.OTHER else ()), *each.body)
        ]
        if (title := titles.name_among(split(above, "/"))) is None:
            return parts
        self.fields["name"], self.guessed = self.ledger.written(title.name), not title.sure
        self.ledger.take([*title.announced_by, *title.name])
        self._family(title.name, [each for each in above if each.start > title.name[-1].start])
        for heading in (each for each in parts[:count] if each.field == words.HEADING):
            self._take_label(heading)
        return parts[count:]

    def _family(self, name: Marks, after: Marks) -> None:
        if found := titles.family_after(name, after):
            self.fields.setdefault("family", found[0].text)
            self.ledger.take(found)

    def _text(self, part: Part, following: str) -> None:
        own = _above_last_line(part) if following in (FIGURES, *LISTS, words.HEADING) else part
        value = prose.value(self.ledger.text, own, last=following == words.OTHER)
        if part.field == "weapon" and confiding.is_tagged(value):
            return
        if not keys(value):
            may_be_a_value = part.sign == "/" and "".join(keys(part.label)) in words.MARKED_LABELS
            has_emoji = shape(part.label[-1:]) == ":" and markup.last_emoji(self.ledger.text, part.label[-1].end)
            self.ledger.take(() if keys(part.body) or may_be_a_value or has_emoji else part.label)
            return
        rest = [each for each in part.body if each.start > value[-1].start]
        if not margins.are_siblings(self.ledger.text, part.label, value) and self._set(part.field, value):
            self._take_label(part)
            if part.field in NAMES:
                self.guessed |= _may_be_no_name(part, value, rest)
                self._family(value, rest)
            self._loose(rest, shaped=part.field in PUBLIC)

    def _set(self, name: str, marks: Marks) -> bool:
        value = self.ledger.written(marks)
        if name == "weapon":
            value, marks = weapons.read(self.ledger.text, marks)
        elif name in (*NAMES, "family", "occupation"):
            value = value.rstrip("!") if _ENDS_WITH_INITIAL_OR_DOTS.search(value) else value.rstrip(".! ")
        if not value or fold(value) in _NO_VALUES or (name == "portrait" and not _WEB_LINK.fullmatch(value)):
            return False
        self.latest[name] = value
        agrees = fold(self.fields.setdefault(name, value)) == fold(value)
        self.names += name == "name" and not agrees
        self.ledger.take(marks if agrees else ())
        return agrees

    def _figures(self, part: Part, pairs: list[tuple[Mark, Mark]], *, between: bool) -> None:
        """Under the last Aptitude of all, and not ``between`` two, a line could belong to any unless it is set in."""
        if any(each.hidden or each.start in self.veiled for each in part.label):
            return
        self.claims += [Claim(*each) for each in pairs]
        self.ledger.take([each for each in part.label if each.role != "w"])
        text, meaning = self.ledger.text, pairs[-1][0].meaning
        under = meaning if meaning in words.APTITUDES.values() else ""
        first, *lines = split(part.body, "/")
        end = len(first) if "r" in shape(first) and margins.starts_line(text, part.label) else _beside(first)
        self._nested(first[:end], under, binding="(" in shape(first[:3]))
        self._loose(first[end:])
        for line in lines:
            set_in = margins.indent(text, line) > margins.indent(text, part.label)
            self._nested(line, under if set_in or between else "")
            under = "" if self.ledger.pieces(line) else under  # what was not understood may head the next lines

    def _row(self, part: Part, under: str) -> None:
        first = split(part.body, "/")[0]
        self._take_label(part)
        self._nested(first, under, labelled=True)
        self._loose(part.body[len(first) :])

    def _nested(self, line: Marks, under: str, *, binding: bool = False, labelled: bool = False) -> None:
        """Spécialités that stand by their Aptitude."""
        if not under:
            self._loose(line)
            return
        found = _ALL_IN_BRACKETS.fullmatch(shape(line))
        items = self._items("specialities", line[slice(*found.span(1))] if found else line, under, binding=binding)
        self.beside += [(each, under) for each in items if each.sure and not binding]
        labelled = labelled or any(words.LABELS.get(each) == "specialities" for each in keys(line))
        if not (labelled or any(each.in_book for each in items)):
            self.unproven += [each for each in items if each.sure and _may_be_a_remark(each)]

    def _loose(self, marks: Marks, *, shaped: bool = True) -> None:
        """Under no label, the book's Spécialités are known by their name. Other items wait for the points to add up."""
        for line in map(self._shown, filter(has_figure, split(marks, "/."))):
            items = lists.read("specialities", self.ledger.text, line, pasted=True)
            items = [each for each in items if each.sure] if all(each.level or each.in_book for each in items) else []
            for item in (each for each in items if each.in_book):
                self.add("specialities", item)
            if shaped:
                self._keep_in_mind(line, items)

    def _keep_in_mind(self, line: Marks, specialities: list[Item]) -> None:
        self.unlabelled["specialities"] += [each for each in specialities if each.level and not each.needs_label]
        if not any(each.aptitude for each in specialities):
            found = lists.read("atouts", self.ledger.text, line, pasted=True)
            self.unlabelled["atouts"] += [each for each in found if each.sure and not each.needs_label]

    def _list(self, part: Part) -> None:
        held, lines = len(self.items[part.field]), list_lines.of(part.field, part.body)
        under = next((each.meaning for each in part.label if each.role == "a"), "")  # Spécialités (Agir)
        for line in lines[self._own_lines(part.field, lines, under) :]:
            self._loose(line)
        if len(self.items[part.field]) > held or not self.ledger.pieces(part.body):
            self._take_label(part)

    def _own_lines(self, name: str, lines: list[Marks], under: str) -> int:
        """A list ends at what may be a heading. Once its points are spent, it also ends at any item not in full."""
        spare = self.spare(name) + sum(each.cost for each in self.unproven if each in self.items[name])
        for at, line in enumerate(lines):
            if spare == 0 and not self._are_in_full(name, line, under):
                return at
            held, items = len(self.items[name]), self._items(name, line, under)
            spare -= sum(each.cost for each in self.items[name][held:])
            under = under if all(each.sure or each.blank for each in items) else ""
            if 0 < len(keys(line)) <= _MOST_HEADING_WORDS and not (
                has_figure(line) or any(each.sure for each in items)
            ):
                return at + 1
        return len(lines)

    def _are_in_full(self, name: str, line: Marks, under: str) -> bool:
        items = lists.read(name, self.ledger.text, self._shown(line), under, pasted=True)
        return all(each.is_in_full or each.blank for each in items)

    def spare(self, name: str, more: Iterable[Item] = ()) -> int:
        """The points of creation that a list leaves, with these items."""
        budget = STANDARD.atout_points if name == "atouts" else STANDARD.speciality_points
        return budget - sum(each.cost for each in (*self.items[name], *more))

    def _items(self, name: str, line: Marks, under: str, *, binding: bool = False) -> list[Item]:
        if "".join(keys(line)) in words.NOTHING:
            self.ledger.take(line)
            return []
        items = lists.read(name, self.ledger.text, self._shown(line), under, binding=binding, pasted=True)
        for item in items:
            if item.sure or item.blank:
                self.add(name, item)
        if any(each.sure and not each.level for each in items):
            self.unlabelled[name] += [replace(each, sure=True) for each in items if each.bare]
        return items

    def add(self, name: str, item: Item) -> None:
        self.ledger.take(item.marks)
        if item.sure and item.line not in [each.line for each in self.items[name]]:
            self.items[name].append(item)


def _above_last_line(part: Part) -> Part:
    """The words that open a line of the sheet's figures are no part of a text."""
    return replace(part, body=part.body[: shape(part.body).rfind("/") + 1 or None])


def _may_be_a_remark(item: Item) -> bool:
    """Any words and a figure, with no R to make it a level."""
    level = item.level
    return not item.in_book and level is not None and level.role != "r" and any(map(str.isalnum, level.text))


def _in_rows(text: str, parts: list[Part]) -> dict[int, str]:
    """``Agir 3  Spécialité : Saut``, on several lines. On one alone, it may open the whole list."""
    found = {
        part.label[0].start: above.figures.pairs[0][0].meaning
        for above, part in pairwise(parts)
        if part.field == "specialities" and above.figures and len(above.figures.pairs) == 1
        if "/" not in shape(above.body) and not keys(above.body) and margins.starts_line(text, above.label)
    }
    return {start: name for start, name in found.items() if len(found) > 1 and name in words.APTITUDES.values()}


def _may_be_no_name(part: Part, value: Marks, rest: Marks) -> bool:
    """Or not all of it: ``Nom : Morel, Jeanne``, ``Personnage : jeune femme``."""
    is_everyday = "".join(keys(part.label)) in words.MARKED_LABELS
    describes = is_everyday and part.label[0].capital and not any(each.capital for each in value)
    return describes or (bool(_ONE_MORE_NAME.match(shape(rest))) and rest[1].capital)


def _opens_secrets(part: Part) -> bool:
    """A word for secret, then nothing or the next label on its line: ``Identité secrète : Métier : tueur``."""
    said = [each for each in keys(part.body) if each not in words.HIDING_WORDS]
    is_open = not said or "/" not in shape(part.body)
    return part.field not in PUBLIC and is_open and not words.HIDING_WORDS.isdisjoint(keys(part.label))


def _holds_a_value(part: Part) -> bool:
    return has_figure(part.body) if part.field == words.HEADING else part.field != words.OTHER


def _beside(line: Marks) -> int:
    """How much of what follows an Aptitude on its line is tied to it: by brackets or a dash."""
    found = _BRACKETS_OR_DASH.match(shape(line))
    return found.end() if found else 0
