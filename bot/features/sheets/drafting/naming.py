"""Au hasard draws figures, and no names. Terminer asks for those that the draft still lacks."""

import re
from dataclasses import dataclass, replace

from bot.core.actions import Form
from bot.core.edits import TYPED, changed, fingerprint
from bot.core.reading.texts import clean_name
from bot.features.sheets import sheet_lists
from bot.features.sheets.records import DraftCard
from ordo_rules.character import Atout, require_distinct
from ordo_rules.errors import RuleError, require

UNNAMED = "Contact"  # and a number
OWN_NAME = TYPED + "name"
_IS_UNNAMED = re.compile(rf"{UNNAMED} [0-9]+").fullmatch
_MOST_ASKED = 4  # a form has five fields, and one is for the Magister


@dataclass(frozen=True, slots=True)
class NamesForm:
    card: DraftCard
    atouts: dict[str, Atout]  # by field
    taken: bool


def unnamed(card: DraftCard, atouts: list[Atout]) -> dict[str, Atout]:
    """The first few, by field. A field is its Atout's own, so a form that was opened on another draw renames none."""
    drawn = [] if card.character else [each for each in atouts if _IS_UNNAMED(each.name)]
    return {_field(each): each for each in drawn[:_MOST_ASKED]}


def is_taken(card: DraftCard, problems: list[RuleError]) -> bool:
    """A new Magister's name is another's, which the same form puts right."""
    return not (card.character or card.pasted) and any(each.code == "name-taken" for each in problems)


def named(card: DraftCard, form: Form) -> DraftCard:
    items = sheet_lists.read("atouts", card.fields.get("atouts", ""))
    held = {_field(each.value) for each in items if isinstance(each.value, Atout)}
    require(changed(form).keys() <= {OWN_NAME, *held}, "atouts-changed")
    renamed = {
        at: replace(item.value, name=clean_name(form[_field(item.value)]))
        for at, item in enumerate(items)
        if isinstance(item.value, Atout) and _field(item.value) in form
    }
    require_distinct(renamed.values(), "atouts-same-name")
    names = {"name": clean_name(form.get(OWN_NAME, ""))}
    if renamed:
        lines = (sheet_lists.write(renamed[at]) if at in renamed else item.line for at, item in enumerate(items))
        names["atouts"] = "\n".join(lines)
    return replace(card, fields=card.fields | names, drawn=False, guessed=False)


def are_all_given(card: DraftCard, atouts: list[Atout], form: Form) -> bool:
    """A name that was typed stands, even if it looks drawn."""
    typed = {clean_name(form[field]) for field in changed(form) if field != OWN_NAME}
    return all(each.name in typed for each in unnamed(card, atouts).values())


def mark(card: DraftCard) -> str:
    return fingerprint(card.fields.get("atouts", ""))


def _field(atout: Atout) -> str:
    return f"{TYPED}atout-{fingerprint(sheet_lists.write(atout))}"
