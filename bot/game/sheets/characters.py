"""Bringing characters into a Loge, looking at them, and passing them from hand to hand."""

from dataclasses import dataclass, replace

from bot.game import roster, telling, visibility
from bot.game.actions import change, query
from bot.game.campaign import pending
from bot.game.table import Table
from bot.model.magister import Loan, Magister
from bot.model.people import Member
from bot.model.phrases import term
from ordo_rules import creation
from ordo_rules.character import SECRET_TEXTS, Character
from ordo_rules.errors import require

from . import approvals


@dataclass(frozen=True, slots=True)
class SheetView:
    magister: Magister
    secrets: bool
    page: int = 0


@dataclass(frozen=True, slots=True)
class SheetExport:
    sheet: Character
    pdf: bool


@dataclass(frozen=True, slots=True)
class CharacterList:
    page: int = 0


def enrol(table: Table, sheet: Character, how: str) -> None:
    """A new character, active for its owner at once. The Orator can refuse it."""
    magister = Magister(table.number, table.user, sheet, chosen=table.number)
    roster.save(table, magister)
    vitals = sheet.vitals
    facts = [telling.gauges(vitals), term("evolution", points=sheet.evolution), telling.plain(vitals.state)]
    story = [term(how, who=magister.who, member=table.actor.member), term("facts", facts=facts)]
    if creation.exceeds_budgets(sheet, table.loge.rules):
        story.append(term("over-budget"))
    if vitals.agony:
        story.append(term("agony-on-import"))
    approvals.submit(table, magister, story, tuple(field for field in SECRET_TEXTS if getattr(sheet, field)))


@change("import")
def import_sheet(table: Table, sheet: Character) -> None:
    """Ruling: only an Orator sets an Aptitude to 0D."""
    for aptitude, dice in sheet.aptitudes.items():
        require(dice or table.is_orator, "aptitude-at-zero", aptitude=aptitude)
    enrol(table, sheet, "entry-imported")


@query("show")
def show(table: Table, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    table.whisper(SheetView(magister, visibility.sees_secrets(table, magister)))


@query("sheet", button=True)
def turn_page(table: Table, character: int, page: int) -> None:
    magister = roster.played(table, character)
    table.require_private_click()
    table.display(SheetView(magister, visibility.sees_secrets(table, magister), page))


@query("export")
def export(table: Table, pdf: bool = False, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    require(visibility.sees_secrets(table, magister), "owner-only", who=magister.who)
    table.whisper(SheetExport(magister.sheet, pdf))


@query("characters", button=True)
def list_characters(table: Table, page: int = 0) -> None:
    table.display(CharacterList(page))


@change("switch")
def switch(table: Table, character: str) -> None:
    magister = roster.named(table, character)
    require(magister in roster.held_by(table, table.user), "switch-not-yours", who=magister.who)
    roster.choose(table, magister)
    table.record(term("entry-switched", member=table.actor.member, who=magister.who))


@change("lend")
def lend(table: Table, member: Member, character: str | None = None) -> None:
    """For one séance: this one, or the next if it has ended. Lending it to its owner takes it back."""
    magister = roster.owned(table, character)
    if member.id == magister.owner:
        require(magister.borrower(table.loge), "already-theirs", who=magister.who)
        table.put(replace(magister, loan=None))
        table.record(term("entry-loan-ended", who=magister.who))
    else:
        # The borrower's own character stays their active one until they switch.
        table.put(replace(magister, loan=Loan(member.id, table.loge.seance + table.loge.adjourned, chosen=-1)))
        table.record(term("entry-lent", who=magister.who, member=member), term("loan-hint", ahead=table.loge.adjourned))


@change("give")
def give(table: Table, member: Member, character: str | None = None) -> None:
    magister = roster.owned(table, character)
    require(member.id != magister.owner, "already-theirs", who=magister.who)
    roster.save(table, replace(magister, owner=member.id, loan=None, chosen=0))
    table.record(term("entry-given", who=magister.who, member=member))


@change("delete")
async def delete(table: Table, character: str | None = None) -> None:
    """It is no way for a player to escape dice that are already thrown."""
    magister = roster.owned(table, character)
    if not table.is_orator:
        threatened = any(pending.threatens(card, magister.id) for card in await pending.waiting_cards(table))
        require(not threatened, "delete-under-threat", who=magister.who)
    table.confirm(term("confirm-delete", who=magister.who))
    table.drop(magister)
    table.record(term("entry-deleted", who=magister.who))
