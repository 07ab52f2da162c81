"""What an editor changed, told apart from what play changed while the form or the draft was open."""

from dataclasses import dataclass, replace

from bot.core import edits
from bot.core.actions import Form
from bot.core.edits import fingerprint
from bot.features.sheets import sheet_lists
from bot.features.sheets.records import DraftCard
from bot.features.sheets.sheet_lists import LISTS
from bot.model.phrases import Phrase, term
from ordo_rules.character import Character
from ordo_rules.errors import RuleError
from ordo_rules.names import fold

from .draft_fields import TEXTS, field_name, written


@dataclass(frozen=True, slots=True)
class Changes:
    fields: Form  # the editor's, on top of the sheet as it is now
    conflicts: list[Phrase]  # changed by both


def opened(card: DraftCard, sheet: Character) -> DraftCard:
    """Each untouched list is remembered as the editor first saw it, since a form may still be open on that."""
    now = written(sheet)
    return replace(card, seen={name: now[name] for name in LISTS if name not in card.fields} | card.seen)


def filled(card: DraftCard, sheet: Character, allowed: list[str], form: Form) -> DraftCard:
    """``seen`` keeps what each edit started from, since the sheet plays on until the draft is saved."""
    now, fields, seen = written(sheet), dict(card.fields), dict(card.seen)
    values = now | changes(card, sheet).fields
    for name in (each for each in edits.changed(form) if each in allowed):
        shown = edits.shown(form, name) or fingerprint(values[name])
        if name not in LISTS:
            seen[name] = seen.get(name, shown) if name in fields else shown
        elif shown == fingerprint(values[name]):
            seen[name] = now[name]
        fields[name] = form[name]
        if card.character and form[name] == now[name]:
            del fields[name]
    return replace(card, fields=fields, seen=seen if card.character else {})


def changes(card: DraftCard, sheet: Character) -> Changes:
    """A draft begun before 0.3.0 holds only the start of each fingerprint."""
    if not card.character:
        return Changes(card.fields, [])
    now, fields, conflicts = written(sheet), dict(card.fields), []
    for name, mine in card.fields.items():
        if name in LISTS and name in card.seen:
            fields[name], clashing = _merged(name, card.seen[name], mine, sheet)
            conflicts += clashing
        elif name in card.seen and mine != now[name] and not fingerprint(now[name]).startswith(card.seen[name]):
            label = field_name(name)
            conflicts.append(
                term("plain", text=label) if name in TEXTS else term("conflict", what=label, now=now[name])
            )
    return Changes(fields, conflicts)


def _merged(name: str, seen: str, mine: str, sheet: Character) -> tuple[str, list[Phrase]]:
    """Item by item. Where both changed one, the editor's stands, and is named."""
    current = sheet_lists.write_all(getattr(sheet, name))
    if seen == current:
        return mine, []
    before, now = dict(_lines(name, seen, sheet)), dict(_lines(name, current, sheet))
    edited = _lines(name, mine, sheet)
    kept = dict(edited)
    lines = [now.get(key, "") if line == before.get(key) else line for key, line in edited]
    lines += [line for key, line in now.items() if key not in before and key not in kept]
    clashing = [key for key in before | now if len({each.get(key) for each in (before, now, kept)}) == 3]
    conflicts = [
        term("conflict", what=field_name(name), now=now[key]) if key in now else term("conflict-gone", what=before[key])
        for key in clashing
    ]
    return "\n".join(filter(None, lines)), conflicts


def _lines(name: str, text: str, sheet: Character) -> list[tuple[str, str]]:
    items = sheet_lists.read(name, text, sheet)
    return [(fold(each.line if isinstance(each.value, RuleError) else each.value.name), each.line) for each in items]
