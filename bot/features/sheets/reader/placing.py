"""Put each part of a text into its field. Whatever is not placed is left over, and never dropped."""

import re
from dataclasses import dataclass, field, replace
from itertools import takewhile

from bot.core.actions import Form
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.names import fold

from . import labels, lists, margins, markup, prose, titles, weapons, words
from .items import lines_of
from .labels import LISTS, NAMES, PUBLIC, TEXTS
from .lists import Item
from .marks import MEANINGFUL, Mark, Marks, has_figure, keys, says_nothing, shape, split, trimmed
from .parts import FIGURES, Part

_WITH_SIGNS = MEANINGFUL + ".()"
_ONE_MORE_NAME = re.compile("[,tv]w{1,2}(?:/|$)")  # Morel, Jeanne
_ALL_IN_BRACKETS = re.compile(r"[*_t:le-]*\((.*)\)\W*")
_BRACKETS_OR_DASH = re.compile(r"[*_t:l-]*\((?:[^()]|\([^()]*\))*\)|[*_t:-]+.*")
_ENDS_WITH_INITIAL_OR_DOTS = re.compile(r"\b\w\.$|\.\.$")
_WEB_LINK = re.compile(r"<?https?://\S+")


@dataclass(frozen=True, slots=True)
class Claim:
    """A figure that the text gives to an Aptitude or a gauge. They are settled together at the end."""

    name: Mark
    figure: Mark
    typed: str


@dataclass
class Placed:
    fields: Form = field(default_factory=dict)
    left: list[str] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    items: dict[str, list[Item]] = field(default_factory=lambda: {name: [] for name in LISTS})
    beside: list[tuple[Item, str]] = field(default_factory=list)  # Spécialités, and the Aptitude that each stands by
    guessed: bool = False  # the name
    names: int = 0  # how many different ones were given


@dataclass
class Placer:
    """For one passage."""

    text: str
    placed: Placed

    def place(self, parts: list[Part], *, unnamed: bool) -> None:
        if unnamed:
            parts = self._title(parts)
        hushed = False
        for part, following in zip(parts, [*parts[1:], None], strict=False):
            if part.field in (*TEXTS, *LISTS, words.HEADING):
                self._leave(labels.aside(part.label))
            if part.figures:
                self._figures(part, part.figures.pairs, between=following is not None and following.field == FIGURES)
            elif part.field in LISTS:
                self._list(part)
            elif part.field in TEXTS and not (hushed and part.field in PUBLIC):
                self._text(part, last=following is None or following.field == words.OTHER)
            elif part.field == words.HEADING:
                self._loose(part.body)
            else:
                self._leave([*part.label, *part.body])
            hushed = not part.figures and (hushed or _opens_secrets(part))

    def _written(self, marks: Marks) -> str:
        """With the brackets and the full stop that belong to it."""
        kept = trimmed(marks, _WITH_SIGNS)
        written = markup.bare(self.text[kept[0].start : kept[-1].end]) if keys(kept) else ""
        written = written.lstrip(".!?…)], ").rstrip("([ ")
        return written.lstrip("(") if ")" not in written else written if "(" in written else written.rstrip(").")

    def _leave(self, marks: Marks) -> None:
        self.placed.left += [self._written(line) for line in split(marks, "/") if not says_nothing(line)]

    def _title(self, parts: list[Part]) -> list[Part]:
        """Takes the name from what comes before the first field, and gives the parts that remain."""
        count = next((at for at, each in enumerate(parts) if _holds_a_value(each)), len(parts))
        above = [
            mark for each in parts[:count] for mark in (*(each.label if each.field == words.OTHER else ()), *each.body)
        ]
        if (title := titles.name_among(split(above, "/"))) is None:
            return parts
        self.placed.fields["name"], self.placed.guessed = self._written(title.name), not title.sure
        self._leave([each for each in above if each.start < [*title.announced_by, *title.name][0].start])
        self._leave([each for each in above if each.start > title.name[-1].start])
        return parts[count:]

    def _text(self, part: Part, *, last: bool) -> None:
        value, rest = prose.value(part, public=part.field not in SECRET_TEXTS, last=last)
        if end := prose.shorter(part, value):
            value, rest = value[:end], [*value[end:], *rest]
        if not keys(value):
            may_be_a_value = part.sign == "/" and "".join(keys(part.label)) in words.MARKED_LABELS
            self._leave([*part.label, *part.body] if keys(part.body) or may_be_a_value else [])
        elif (
            end == 0
            or margins.are_siblings(self.text, part.label, value)
            or not self._set(part.field, self._written(value))
        ):
            self._leave([*part.label, *part.body])
        else:
            is_more_name = part.field in NAMES and _ONE_MORE_NAME.match(shape(rest)) and rest[1].capital
            self.placed.guessed |= bool(is_more_name)
            self._loose(rest)

    def _set(self, name: str, value: str) -> bool:
        fields = self.placed.fields
        if fold(value) in words.NOTHING or fold(value) in words.APTITUDES:
            return False
        if name in (*NAMES, "family", "weapon", "occupation"):
            value = value.rstrip("!") if _ENDS_WITH_INITIAL_OR_DOTS.search(value) else value.rstrip(".! ")
        if name == "weapon":
            value, remarks = weapons.read(value)
            self.placed.left += remarks
        if not value or (name == "portrait" and not _WEB_LINK.fullmatch(value)):
            return False
        agrees = fold(fields.setdefault(name, value)) == fold(value)
        self.placed.names += name == "name" and not agrees
        return agrees

    def _figures(self, part: Part, pairs: list[tuple[Mark, Mark]], *, between: bool) -> None:
        """Under the last Aptitude of all, and not ``between`` two, a line could belong to any unless it is set in."""
        if any(each.hidden for each in part.label):
            self._leave([*part.label, *part.body])
            return
        self.placed.claims += [Claim(name, figure, f"{name.text} {figure.text}") for name, figure in pairs]
        under = pairs[-1][0].meaning if pairs[-1][0].meaning in words.APTITUDES.values() else ""
        first, *lines = split(part.body, "/")
        end = len(first) if "r" in shape(first) and margins.starts_line(self.text, part.label) else _beside(first)
        self._nested(first[:end], under, binding="(" in shape(first[:3]))
        self._loose(first[end:])
        for line in lines:
            set_in = margins.indent(self.text, line) > margins.indent(self.text, part.label)
            left = len(self.placed.left)
            self._nested(line, under if set_in or between else "")
            under = under if len(self.placed.left) == left else ""  # what was not understood may head the next lines

    def _nested(self, line: Marks, under: str, *, binding: bool = False) -> None:
        """Spécialités that stand by their Aptitude."""
        found = _ALL_IN_BRACKETS.fullmatch(shape(line))
        inside = line[found.start(1) : found.end(1)] if found else line
        if not under:
            self._loose(line)
        else:
            items = self._items("specialities", inside, under, binding=binding)
            self.placed.beside += [(each, under) for each in items if each.sure and not binding]

    def _loose(self, marks: Marks) -> None:
        """Under no label, only the book's own Spécialités are known for what they are, by their name and level."""
        for line in split(marks, "/"):
            items = lists.read("specialities", self.text, _shown(line)) if has_figure(line) else []
            if all(each.level is not None or each.in_book for each in items):
                self._take("specialities", line, [replace(each, sure=each.sure and each.in_book) for each in items])
            else:
                self._leave(line)

    def _list(self, part: Part) -> None:
        """A short line with no item and no figure ends the list: it may be the heading of something else."""
        lines = lines_of(part.field, part.body)
        under = next((each.meaning for each in part.label if each.role == "a"), "")  # Spécialités (Agir)
        while lines:
            line, before = lines.pop(0), len(self.placed.items[part.field])
            if not all(each.sure or each.blank for each in self._items(part.field, line, under)):
                under = ""
            if 0 < len(keys(line)) < 5 and not has_figure(line) and len(self.placed.items[part.field]) == before:
                break
        for line in lines:
            self._leave(line)

    def _items(self, name: str, line: Marks, under: str, *, binding: bool = False) -> list[Item]:
        items = lists.read(name, self.text, _shown(line), under, binding=binding, pasted=True)
        if "".join(keys(line)) not in words.NOTHING:
            self._take(name, line, items)
        return items

    def _take(self, name: str, line: Marks, items: list[Item]) -> None:
        """Those that are sure. What lies between them is left over as it was typed."""
        done, in_doubt = 0, not items
        for item in items:
            if item.sure or item.blank:
                self._leave([each for each in line if in_doubt and done <= each.start < item.span.start])
                self._add(name, item)
                done, in_doubt = item.span.stop, False
            else:
                in_doubt = True
        self._leave([each for each in line if each.start >= done] if in_doubt else line[len(_shown(line)) :])

    def _add(self, name: str, item: Item) -> None:
        self.placed.left += item.asides
        if item.sure and item.line not in (each.line for each in self.placed.items[name]):
            self.placed.items[name].append(item)


def _shown(line: Marks) -> Marks:
    return list(takewhile(lambda each: not each.hidden, line))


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
