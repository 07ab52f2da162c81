"""Creating and editing a sheet through forms. The draft is stored, and keeps even what is wrong."""

from dataclasses import dataclass, replace

from bot.game import roster
from bot.game.actions import Form, change, query
from bot.game.table import Table, expect
from bot.game.texts import clean_line
from bot.game.views import CardView
from bot.i18n import text
from bot.model.cards import DraftCard
from bot.model.journal import UndoBy
from bot.model.magister import GAUGES, Magister
from bot.model.phrases import term
from ordo_rules import creation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import AGREED_TEXTS, MAX_NAME, SECRET_TEXTS, Character
from ordo_rules.errors import require

from . import approvals, characters, draft_fields
from .draft_fields import SECTIONS, TEXTS, Reading


@dataclass(frozen=True, slots=True)
class SectionForm:
    card: DraftCard
    section: str


def base(table: Table, card: DraftCard) -> Character:
    """The sheet that the draft's fields change. Only those who may see its secrets get it."""
    if card.character:
        return roster.require_owner(table, roster.present(table, card.character)).sheet
    name = clean_line(table.actor.member.name)[:MAX_NAME] or text(table.language, "magister")
    return Character(name, dict.fromkeys(Aptitude, creation.AVERAGE))


def editable(table: Table, card: DraftCard, section: str) -> list[str]:
    """After creation, only an Orator edits numbers."""
    fields = SECTIONS.get(section, ())
    if not card.character:
        return [each for each in fields if each not in GAUGES]
    return [each for each in fields if table.is_orator or each in TEXTS]


def review(table: Table, card: DraftCard) -> Reading:
    reading = draft_fields.read(base(table, card), card.fields)
    if sheet := reading.sheet:
        held = table.magisters.get(card.character) or Magister(0, table.user, sheet)
        with reading.noting():
            roster.require_room(table, replace(held, sheet=sheet))
        if not card.character:
            reading.problems += creation.faults(sheet, table.loge.rules)
    return reading


@change("create")
async def create(table: Table, name: str | None = None, random: bool = False) -> None:
    card = await _resume(table, 0)
    card = _randomised(table, card) if random else card
    _present(table, replace(card, fields=card.fields | {"name": name}) if name else card)


@change("edit")
async def edit(table: Table, character: str | None = None) -> None:
    _present(table, await _resume(table, roster.owned(table, character).id))


@query("section", button=True)
def ask_section(table: Table, section: str) -> None:
    card = _draft(table)
    require(editable(table, card, section), "orator-only")
    table.whisper(SectionForm(card, section))


@change("fill", button=True)
def fill(table: Table, section: str, form: Form) -> None:
    card = _draft(table)
    unchanged, allowed = draft_fields.written(base(table, card)), editable(table, card, section)
    fields = card.fields | {name: value for name, value in form.items() if name in allowed}
    table.put(replace(card, fields={name: value for name, value in fields.items() if value != unchanged[name]}))


@change("random", button=True)
def randomise(table: Table) -> None:
    card = _draft(table)
    expect(not card.character)
    table.put(_randomised(table, card))


@change("finish", button=True)
def finish(table: Table) -> None:
    card = _draft(table)
    reading = review(table, card)
    if reading.problems or reading.sheet is None:
        raise reading.problems[0]
    table.put(replace(card, done=True))
    if card.character:
        _save(table, card, reading.sheet)
        return
    left = creation.leftover(reading.aptitudes, reading.specialities, reading.atouts, table.loge.rules)
    if left.aptitudes or left.atouts:
        table.confirm(term("confirm-leftovers", aptitudes=left.aptitudes, atouts=left.atouts))
    characters.enrol(table, creation.finish(reading.sheet, table.loge.rules), "entry-created")


def _save(table: Table, card: DraftCard, sheet: Character) -> None:
    magister = table.magisters[card.character]
    before, after = draft_fields.written(magister.sheet), draft_fields.written(sheet)
    changed = [name for name in after if before[name] != after[name]]
    if not changed:
        return
    texts_only = all(name in TEXTS for name in changed)
    require(texts_only or table.is_orator, "orator-only")
    edited = replace(magister, sheet=sheet)
    roster.save(table, edited)
    story = [term("entry-edited", who=edited.who, fields=[field_name(name) for name in changed])]
    undo_by = UndoBy.AUTHOR if texts_only else UndoBy.ORATOR
    if any(name in AGREED_TEXTS for name in changed) and not table.is_orator:
        approvals.submit(table, edited, story, tuple(name for name in changed if name in SECRET_TEXTS), undo_by)
    else:
        table.record(*story, undo_by=undo_by)


def field_name(name: str) -> object:
    if name in tuple(Aptitude):
        return Aptitude(name)
    return term(f"gauge-{name}" if name in GAUGES else f"field-{name}")


def _draft(table: Table) -> DraftCard:
    card = table.clicked(DraftCard)
    expect(not card.done)
    return card


async def _resume(table: Table, character: int) -> DraftCard:
    for card in await table.archive.drafts(table.user):
        if isinstance(card, DraftCard) and card.character == character:
            table.cards[card.id] = card
            return card
    return DraftCard(id=table.number, author=table.user, character=character)


def _present(table: Table, card: DraftCard) -> None:
    table.put(card)
    table.whisper(CardView(card.id, 0))


def _randomised(table: Table, card: DraftCard) -> DraftCard:
    """New numbers. The texts already typed stay."""
    sheet = creation.at_random("?", text(table.language, "contact"), table.hidden_dice, table.loge.rules)
    numbers = {name: value for name, value in draft_fields.written(sheet).items() if name not in TEXTS + GAUGES}
    return replace(card, fields=card.fields | numbers)
