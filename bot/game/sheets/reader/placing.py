"""Put each part of a text into its field. Whatever is not placed is left over, and never dropped."""

import re
from dataclasses import dataclass, field

from bot.game.shared import notation
from bot.game.shared.actions import Form
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.errors import RuleError
from ordo_rules.names import fold

from . import lists, markup, prose, titles, words
from .labels import LISTS, NAMES, TEXTS
from .marks import MEANINGFUL, Mark, Marks, has_figure, keys, says_nothing, shape, split, trimmed
from .parts import FIGURES, Part

_WITH_SIGNS = MEANINGFUL + ".()"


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
        for part, following in zip(parts, [*parts[1:], None], strict=False):
            if part.figures:
                self._figures(part, part.figures.pairs, between=following is not None and following.field == FIGURES)
            elif part.field in LISTS:
                self._list(part)
            elif part.field in TEXTS:
                self._text(part, last=following is None or following.field == words.OTHER)
            elif part.field == words.HEADING:
                self._loose(part.body)
            else:
                self._leave([*part.label, *part.body])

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
        count = next((at for at, each in enumerate(parts) if each.field != words.OTHER), len(parts))
        above = [mark for each in parts[:count] for mark in (*each.label, *each.body)]
        if (title := titles.name_among(split(above, "/"))) is None:
            return parts
        self.placed.fields["name"], self.placed.guessed = self._written(title.name), not title.sure
        self._leave([each for each in above if each.start < title.name[0].start])
        self._leave([each for each in above if each.start > title.name[-1].start])
        return parts[count:]

    def _text(self, part: Part, *, last: bool) -> None:
        value, rest = prose.value(part, public=part.field not in SECRET_TEXTS, last=last)
        if end := _shorter(part, value):
            value, rest = value[:end], [*value[end:], *rest]
        if not keys(value):
            self._leave([*part.label, *part.body] if keys(part.body) else [])
        elif end == 0 or not self._set(part.field, self._written(value)):
            self._leave([*part.label, *part.body])
        else:
            is_more_name = part.field in NAMES and re.match("[,tv]w{1,2}(?:/|$)", shape(rest)) and rest[1].capital
            self.placed.guessed |= bool(is_more_name)
            self._loose(rest)

    def _set(self, name: str, value: str) -> bool:
        fields = self.placed.fields
        if fold(value) in words.NOTHING:
            return False
        if name in (*NAMES, "family", "weapon", "occupation"):
            value = value.rstrip("!") if re.search(r"\b\w\.$|\.\.$", value) else value.rstrip(".! ")
        value = _weapon(value) if name == "weapon" else value
        if not value or (name == "portrait" and not re.fullmatch(r"<?https?://\S+", value)):
            return False
        if name == "notes" and name in fields:
            value = fields[name] = f"{fields[name]}\n{value}"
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
        end = _beside(first)
        self._nested(first[:end], under, binding="(" in shape(first[:3]))
        self._loose(first[end:])
        for line in lines:
            self._nested(line, under if between or _indent(self.text, line) > _indent(self.text, part.label) else "")

    def _nested(self, line: Marks, under: str, *, binding: bool = False) -> None:
        """Spécialités that stand by their Aptitude."""
        found = re.fullmatch(r"[*_t:le-]*\((.*)\)\W*", shape(line))
        inside = line[found.start(1) : found.end(1)] if found else line
        if not under:
            self._loose(line)
        elif not words.QUALITIES.issuperset(keys(inside)):
            self._items("specialities", inside, under, binding=binding)

    def _loose(self, marks: Marks) -> None:
        """Under no label, only the book's own Spécialités are known for what they are, by their name and level."""
        for line in split(marks, "/"):
            items = lists.read("specialities", self.text, line) if has_figure(line) else []
            if items and all(each.sure and each.in_book for each in items):
                self._items("specialities", line)
            else:
                self._leave(line)

    def _list(self, part: Part) -> None:
        """A short line with no item and no figure ends the list: it may be the heading of something else."""
        lines = _lines_of_items(part.field, part.body)
        under = next((each.meaning for each in part.label if each.role == "a"), "")  # Spécialités (Agir)
        while lines:
            line, before = lines.pop(0), self.placed.fields.get(part.field)
            self._items(part.field, line, under)
            if 0 < len(keys(line)) < 5 and not has_figure(line) and self.placed.fields.get(part.field) == before:
                break
        for line in lines:
            self._leave(line)

    def _items(self, name: str, line: Marks, under: str = "", *, binding: bool = False) -> None:
        shown = next((at for at, each in enumerate(line) if each.hidden), len(line))
        items = lists.read(name, self.text, line[:shown], under, binding=binding)
        if not any(each.sure for each in items):
            self._leave([] if "".join(keys(line)) in words.NOTHING else line)
            return
        for item in items:
            self.placed.left += item.asides if item.sure else [item.typed]
            held = self.placed.fields.get(name, "")
            if item.sure and item.line not in held.splitlines():
                self.placed.fields[name] = f"{held}\n{item.line}".strip()
        self._leave(line[shown:])


def _beside(line: Marks) -> int:
    """How much of what follows an Aptitude on its line is tied to it: by brackets, a dash or a label."""
    if any(words.LABELS.get(each) == "specialities" for each in keys(line)):
        return len(line)
    found = re.match(r"[*_t:l-]*\((?:[^()]|\([^()]*\))*\)|[*_t:-]+.*", shape(line))
    return found.end() if found else 0


def _shorter(part: Part, value: Marks) -> int | None:
    """Where a value ends that cannot be a whole line. 0 if it is no value at all."""
    if part.field in NAMES:
        return prose.name_in(value)
    if part.field == "family" and not part.sign:
        return prose.name_in(value) if value and (value[0].capital or len(split(value, ",.")[0]) == 1) else 0
    if part.field == "weapon" or (part.field == "occupation" and not part.sign):
        return len(split(value, ",")[0])
    age = re.search("[,(-]nw", shape(value)) if part.field in ("family", "occupation") else None
    return age.start() if age else None


def _weapon(typed: str) -> str:
    """One of the book's table, or its damage."""
    first, _, rest = typed.partition(" ")
    try:
        found = notation.find_weapon(re.sub("[()]", "", rest if fold(first) in words.DETERMINERS else typed))
    except RuleError:
        return ""
    return notation.weapon_text(found) if found else ""


def _indent(text: str, line: Marks) -> int:
    said = trimmed(line)
    return said[0].start - text.rfind("\n", 0, said[0].start) if said else 0


def _lines_of_items(name: str, body: Marks) -> list[Marks]:
    lines: list[Marks] = []
    for line in split(body, "/v"):
        if lines and keys(lines[-1]) and keys(line) and _goes_on(name, lines[-1], line):
            lines[-1] = [*lines[-1], *line]
        else:
            lines.append(line)
    return lines


def _goes_on(name: str, above: Marks, line: Marks) -> bool:
    """A name that wraps, or a level or a Spécialité on the line under its item."""
    said = trimmed(line)
    wrapped = any(keys(above)[-1] + "".join(keys(line)[:size]) in words.BOOK_SPECIALITIES for size in (1, 2))
    detail = len(said) == 1 and has_figure(said) and not has_figure(above[-1:])
    heads = name == "specialities" and shape(trimmed(above)) in ("a", "r") and not has_figure(said[:1])
    return wrapped or detail or heads or said[0].key in (words.ONE_SPECIALITY if name == "atouts" else ("aptitude",))
