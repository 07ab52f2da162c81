"""Bringing characters into a Loge, looking at them, and passing them from hand to hand."""

from dataclasses import dataclass, replace

from bot.core import pending
from bot.core.actions import Call, change, query
from bot.core.context import Context
from bot.core.panels import LivePanel
from bot.core.secrets import visibility
from bot.core.table import roster, stories
from bot.core.views import Note
from bot.features.approvals import approvals
from bot.features.presence import scenes
from bot.model.links import picture_fault
from bot.model.magister import LateMagister, Loan, Magister, ReservedSheet
from bot.model.people import Member
from bot.model.phrases import term
from bot.model.pictures import Picture
from bot.model.story import LEFT_DYING
from bot.model.values import CharacterId
from ordo_rules import creation
from ordo_rules.character import SECRET_TEXTS, Character
from ordo_rules.errors import require

from . import reserve


@dataclass(frozen=True, slots=True)
class SheetView(LivePanel):
    magister: Magister
    secrets: bool
    page: int | None = None  # of its details, which are the whole sheet as text

    def query(self, ctx: Context) -> Call:
        return turn_to(self.magister.id) if self.page is None else details(self.magister.id, self.page)

    @property
    def only_sheet(self) -> int:
        return self.magister.id


@dataclass(frozen=True, slots=True)
class SheetExport:
    sheet: Character
    pdf: bool


@dataclass(frozen=True, slots=True)
class CharacterList(LivePanel):
    page: int = 0

    def query(self, ctx: Context) -> Call:
        return list_characters(self.page)


def add(ctx: Context, sheet: Character, how: str, in_reserve: bool, image: Picture | None = None) -> None:
    """A new character, active for its owner at once. The Orator can refuse it."""
    if in_reserve:
        reserve.keep(ctx, sheet, image)
        return
    magister = Magister(ctx.work.number, ctx.user, sheet, chosen=ctx.work.number, image=image)
    roster.save(ctx, magister)
    vitals = sheet.vitals
    facts = [stories.gauges(vitals), term("evolution", points=sheet.evolution), stories.plain(vitals.state)]
    story = [term(how, who=magister.who, member=ctx.actor.member), term("facts", facts=facts)]
    if creation.exceeds_budgets(sheet, ctx.loge.rules):
        story.append(term("over-budget"))
    if vitals.agony:
        story.append(term("agony-on-import"))
    approvals.submit(ctx, magister, story, tuple(field for field in SECRET_TEXTS if getattr(sheet, field)))


@change("import")
def import_sheet(ctx: Context, sheet: Character, in_reserve: bool = False) -> None:
    require_importable(ctx, sheet)
    require(not roster.is_taken(ctx, sheet.name), "imported-name-taken", name=sheet.name)
    fault = picture_fault(sheet.portrait)
    add(ctx, replace(sheet, portrait="") if fault else sheet, "entry-imported", in_reserve)
    if fault:
        ctx.out.show_private(Note(term("portrait-left-out"), (term("refusal-not-a-picture", why=term(fault)),)))


def require_importable(ctx: Context, sheet: Character) -> None:
    """Ruling: only an Orator sets an Aptitude to 0D."""
    for aptitude, dice in sheet.aptitudes.items():
        require(dice or ctx.is_orator, "aptitude-at-zero", aptitude=aptitude)


@query("show")
def show(ctx: Context, character: str | None = None) -> None:
    magister = roster.on_file(ctx, character)
    ctx.out.show_private(SheetView(magister, visibility.sees_secrets(ctx, magister)))


def view(ctx: Context, character: int) -> SheetView:
    magister = roster.played(ctx, character)
    return SheetView(magister, visibility.sees_secrets(ctx, magister))


@query("sheet-front", button=True)
def turn_to(ctx: Context, character: CharacterId) -> None:
    _turn(ctx, character, None)


@query("sheet", button=True)
def details(ctx: Context, character: CharacterId, page: int) -> None:
    _turn(ctx, character, page)


def _turn(ctx: Context, character: int, page: int | None) -> None:
    magister = roster.filed(ctx, character) if ctx.is_orator else roster.played(ctx, character)
    ctx.require_private_click()
    ctx.display(SheetView(magister, visibility.sees_secrets(ctx, magister), page))


@query("export")
def export(ctx: Context, pdf: bool = False, character: str | None = None) -> None:
    magister = roster.on_file(ctx, character)
    require(visibility.sees_secrets(ctx, magister), "owner-only", who=magister.who)
    ctx.out.show_private(SheetExport(magister.sheet, pdf))


@query("characters", button=True)
def list_characters(ctx: Context, page: int = 0) -> None:
    ctx.display(CharacterList(page))


@change("switch")
def switch(ctx: Context, character: str) -> None:
    magister = roster.named(ctx, character)
    require(magister in roster.held_by(ctx, ctx.user), "switch-not-yours", who=magister.who)
    roster.choose(ctx, magister)
    ctx.journal.record(term("entry-switched", member=ctx.actor.member, who=magister.who))


@change("lend")
def lend(ctx: Context, member: Member, character: str | None = None) -> None:
    """For one séance: this one, or the next if it has ended. Lending it to its owner takes it back."""
    magister = roster.owned(ctx, character)
    if member.id == magister.owner:
        require(magister.borrower(ctx.loge), "already-theirs", who=magister.who)
        scenes.before_return(ctx, magister)
        ctx.work.put(replace(magister, loan=None))
        ctx.journal.record(term("entry-loan-ended", who=magister.who))
    else:
        magister.sheet.vitals.require_alive()
        # The borrower's own character stays their active one until they switch.
        since = magister.loan.since if magister.loan and magister.borrower(ctx.loge) == member.id else ctx.work.number
        loan = Loan(member.id, ctx.loge.seance_number + ctx.loge.seance_ended, chosen=-1, since=since)
        scenes.before_loan(ctx, magister, member.id)
        ctx.work.put(replace(magister, loan=loan))
        ctx.journal.record(
            term("entry-lent", who=magister.who, member=member), term("loan-hint", ahead=ctx.loge.seance_ended)
        )


@change("give")
def give(ctx: Context, member: Member, character: str | None = None) -> None:
    magister = roster.require_owner(ctx, roster.on_file(ctx, character))
    if isinstance(magister, ReservedSheet):
        reserve.hand_over(ctx, magister, member)
        return
    require(member.id != magister.owner, "already-theirs", who=magister.who)
    roster.save(ctx, replace(magister, owner=member.id, loan=None, chosen=0))
    ctx.journal.record(term("entry-given", who=magister.who, member=member))


@change("delete")
def delete(ctx: Context, character: str | None = None) -> None:
    """It is no way for a player to escape dice that are already thrown."""
    magister = roster.require_owner(ctx, roster.on_file(ctx, character))
    if not ctx.is_orator:
        threatened = any(card.threatens(magister.id) for card in pending.waiting_cards(ctx))
        require(not threatened, "delete-under-threat", who=magister.who)
    alive = not (isinstance(magister, ReservedSheet) or magister.sheet.vitals.dead)
    plain = term("confirm-delete", who=magister.who)  # the only one that cards posted before 0.3.0 hold
    ctx.confirm(term("confirm-delete-living", who=magister.who) if alive and ctx.agreed != plain else plain)
    if isinstance(magister, ReservedSheet):
        reserve.discard(ctx, magister)
        return
    ctx.work.drop(magister)
    if magister.sheet.vitals.dead and len(ctx.work.all(LateMagister)) < roster.MAX_IN_LOGE:
        ctx.work.put(LateMagister(magister.id, magister.owner, magister.sheet, image=magister.image))
    ctx.journal.record(term("entry-deleted", who=magister.who))
    if magister.sheet.vitals.agony is not None:
        ctx.journal.record(term(LEFT_DYING, who=magister.who))
