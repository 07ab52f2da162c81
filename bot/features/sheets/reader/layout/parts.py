"""The parts that a text is cut into, and what is known at each place while it is being cut."""

import dataclasses
from dataclasses import dataclass

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text.labels import TEXTS
from bot.features.sheets.reader.text.marks import MEANINGFUL, Mark, Marks, says_nothing, shape, split, trimmed

from .figures import Figures

FIGURES = "figures"
_ENOUGH = 60  # marks


@dataclass(slots=True)
class Part:
    """A label, and all that follows it up to the next."""

    field: str = words.OTHER
    sign: str = ":"
    label: Marks = ()
    body: list[Mark] = dataclasses.field(default_factory=list)
    figures: Figures | None = None


@dataclass
class Cursor:
    marks: Marks
    roles: str
    parts: list[Part]  # those cut so far
    part: Part  # the last of them
    at: int = 0
    named: set[str] = dataclasses.field(default_factory=set)  # the fields and Aptitudes met so far

    @property
    def mark(self) -> Mark:
        return self.marks[self.at]

    @property
    def before(self) -> Marks:
        """What this part holds of the current line, or enough of it."""
        start = self.at - min(len(self.part.body), _ENOUGH)
        return self.marks[max(start, self.roles.rfind("/", start, self.at) + 1) : self.at]

    @property
    def starts_line(self) -> bool:
        return not trimmed(self.before) and (len(self.before) < len(self.part.body) or not self.part.label)

    @property
    def starts_clause(self) -> bool:
        return not self.part.body or self.roles[self.at - 1] not in MEANINGFUL

    @property
    def in_text(self) -> bool:
        """On the line of a text's value."""
        start = self.at - len(self.part.body)
        return self.part.field in TEXTS and "/" not in self.roles[start : min(self.at, start + 200)].lstrip("/*")

    @property
    def in_brackets(self) -> bool:
        roles = shape(self.before)
        return roles.count("(") > roles.count(")") and not self.starts_line

    @property
    def is_announced(self) -> bool:
        """Only small words come before, in this clause: ``Et pour les``."""
        return says_nothing(split(self.before, ",.")[-1])

    @property
    def line_ahead(self) -> str:
        """The roles of the rest of the line, or enough of it."""
        return self.roles[self.at : self.at + 200].partition("/")[0]
