"""Labels that are not the Magister's: after a second name, or under the heading of a secret or of Atouts."""

from dataclasses import dataclass, field

from bot.core.actions import Form
from bot.core.reading.tokens import phrase_at
from bot.features.sheets.reader import words
from bot.features.sheets.reader.layout.parts import Part
from bot.features.sheets.reader.text.labels import NAMES, PUBLIC
from bot.features.sheets.reader.text.marks import FIGURES, Marks, has_figure, keys, shape, split, trimmed
from ordo_rules.character import SECRET_TEXTS
from ordo_rules.names import fold

from . import margins

_OWNERS = (*SECRET_TEXTS, "atouts")


@dataclass
class Others:
    above: Part | None = None  # the last secret or list of Atouts, until a label that can only be the sheet's
    named: bool = False  # someone else has been
    empty_rows: set[int] = field(default_factory=set)  # where each label begins that a template only left empty

    def claim(self, text: str, part: Part, fields: Form) -> bool:
        """Whether this part is theirs. Each is asked about in turn."""
        self.named |= self._names_another(part, fields)
        if part.field in PUBLIC:
            return self.named or (self.above is not None and _heads(text, self.above, part))
        if self.above and self.above.field == "atouts" and self.named and _is_one_speciality(part):
            return True
        if part.label and part.label[0].start in self.empty_rows:
            self.above = self.above if self.above and _heads(text, self.above, part) else None
        elif part.field != words.OTHER:
            self.above = part if part.field in _OWNERS and not _is_closed(part) else None
        return False

    def _names_another(self, part: Part, fields: Form) -> bool:
        said = keys(split(trimmed(part.body), "/")[0])
        if part.field == "atouts":
            lines = map(trimmed, split(part.body, "/"))
            return any(shape(each[:2]) == "w:" and words.LABELS.get(each[0].key) in NAMES for each in lines)
        if part.field not in NAMES or not said or said[0] in fold(fields.get(part.field, "")):
            return False
        is_theirs = self.above is not None and ("name" in fields or said[0] in keys(self.above.body))
        return part.field in fields or is_theirs


def _is_closed(part: Part) -> bool:
    """A list of Atouts that is said to be empty, is in quotes as from the bot's card, or ends on a blank line."""
    if part.field != "atouts" or not has_figure(part.body):
        return part.field == "atouts" and "".join(keys(part.body)) in words.NOTHING
    return trimmed(part.body)[0].text == "“" or "//" in shape(
        [each for each in part.body if each.start > trimmed(part.body)[-1].start]
    )


def _heads(text: str, above: Part, part: Part) -> bool:
    """It is alone on its line, or with one Atout. A weapon or a portrait usually comes last, and is the sheet's."""
    first, *below = split(above.body, "/")
    if not (below and above.label) or part.field in ("weapon", "portrait"):
        return False
    if keys(first):
        return above.field == "atouts" and _is_one_atout(above.body)
    if level := margins.heading_level(text, above.label):
        return not 0 < margins.heading_level(text, part.label) <= level
    has_its_value = keys(above.body) and not any(":" in shape(each) for each in below)
    return above.field == "atouts" or not has_its_value


def _is_one_atout(body: Marks) -> bool:
    """With no blank line below it. After several, a label could not tell whose it is."""
    roles = shape(body)
    is_to_come = phrase_at(trimmed(body), 0, words.TO_COME)
    return sum(map(roles.count, FIGURES)) <= 1 and "//" not in roles and not is_to_come


def _is_one_speciality(part: Part) -> bool:
    return part.field == "specialities" and not words.ONE_SPECIALITY.isdisjoint(keys(part.label))
