"""Which marks of a text were placed. All the others are left over, so that no word can be dropped."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.features.sheets.reader.text import markup
from bot.features.sheets.reader.text.marks import MEANINGFUL, Mark, Marks, keys, says_nothing, trimmed

_IN_BRACKETS = re.compile(r"^[(\[]([^()\[\]]*)[)\]]$")
_WITH_SIGNS = MEANINGFUL + ".()"


@dataclass
class Ledger:
    text: str
    marks: Marks
    starts: set[int] = field(default_factory=set)  # where a label or a passage begins, and so a new piece
    taken: set[int] = field(default_factory=set)  # where each mark that was placed begins

    def take(self, marks: Iterable[Mark]) -> None:
        self.taken |= {each.start for each in marks}

    def give_back(self, marks: Iterable[Mark]) -> None:
        self.taken.difference_update(each.start for each in marks)

    def left(self) -> list[Marks]:
        return self.pieces(self.marks)

    def left_over(self) -> list[str]:
        return [_IN_BRACKETS.sub(r"\1", self.written(each, spoilers=True)) for each in self.left()]

    def pieces(self, marks: Marks) -> list[Marks]:
        """The runs of these marks that were not placed, each within one line, unless they are only small words."""
        gone = {at for at, each in enumerate(marks) if each.start in self.taken or each.role == "/"}
        cuts = gone | {at + 1 for at in gone} | {at for at, each in enumerate(marks) if each.start in self.starts}
        edges = sorted({0, *cuts, len(marks)})
        said = [at for at, each in enumerate(marks) if each.role in MEANINGFUL and at not in gone]
        runs = [marks[edges[end - 1] : edges[end]] for end in sorted({bisect_right(edges, at) for at in said})]
        return [each for each in runs if not says_nothing(each)]

    def written(self, marks: Marks, *, spoilers: bool = False) -> str:
        """With the brackets and the full stop that belong to it, and the emoji that end its line."""
        kept = trimmed(marks, _WITH_SIGNS)
        if not keys(kept):
            return ""
        emoji = markup.last_emoji(self.text, kept[-1].end) if marks[-1].end > kept[-1].end else ""
        typed = markup.HIDE * kept[0].hidden + self.text[kept[0].start : kept[-1].end] + emoji
        written = markup.bare(markup.with_spoilers(typed) if spoilers else typed)
        written = written.lstrip(".!?…)],;:–—- ").rstrip("([,;:–—- ")
        return written.lstrip("(") if ")" not in written else written if "(" in written else written.rstrip(").")
