"""The Orators' sheets in reserve, for one-shots and replacements: keeping one, offering it, taking it."""

from dataclasses import dataclass, replace

from bot.core.actions import change, query
from bot.core.context import Context, expect
from bot.core.reading.names import pick
from bot.core.table import roster
from bot.core.views import CardView
from bot.model.magister import Magister, ReservedSheet
from bot.model.people import Member
from bot.model.phrases import term
from bot.model.pictures import Picture
from ordo_rules.character import Character
from ordo_rules.errors import require

from .records import OfferCard


@dataclass(frozen=True, slots=True)
class OfferedSheet:
    magister: ReservedSheet


def keep(ctx: Context, sheet: Character, image: Picture | None) -> None:
    ctx.require_orator()
    reserved = ReservedSheet(ctx.work.number, ctx.user, sheet, image=image)
    roster.save(ctx, reserved)
    ctx.journal.record(term("entry-reserved", who=reserved.who), term("reserve-hint"), secret_of=ctx.user)


@change("offer")
def offer(ctx: Context, character: str) -> None:
    ctx.require_orator()
    require(held := roster.reserve(ctx), "reserve-empty")
    reserved = pick(ctx, character, held, "reserve")
    require(not roster.is_taken(ctx, reserved.sheet.name), "reserve-name-taken", name=reserved.sheet.name)
    ctx.journal.record(term("entry-offered", who=reserved.who))
    ctx.open(OfferCard(id=ctx.work.number, author=ctx.user, who=reserved.who))


@query("offer-see", button=True)
def see(ctx: Context) -> None:
    """Its secrets are for whoever takes it."""
    ctx.out.show_private(OfferedSheet(_offered(ctx)))


@change("offer-take", button=True)
def take(ctx: Context) -> None:
    card = ctx.clicked(OfferCard)
    require(card.taken_by is None or card.taken_by.id == ctx.user, "offer-taken", who=card.who)
    hand_over(ctx, _offered(ctx), ctx.actor.member)
    if ctx.clicked_message:
        ctx.out.redrawn = CardView(card.id)


def hand_over(ctx: Context, reserved: ReservedSheet, member: Member) -> None:
    """It joins the Loge as that person's active character."""
    require(not roster.is_taken(ctx, reserved.sheet.name), "reserve-name-taken", name=reserved.sheet.name)
    ctx.work.drop(reserved)
    roster.save(ctx, Magister(reserved.id, member.id, reserved.sheet, chosen=ctx.work.number, image=reserved.image))
    for card in _offers(ctx, reserved):
        ctx.work.put(replace(card, taken_by=member))
    ctx.journal.record(term("entry-taken", who=reserved.who, member=member))


def discard(ctx: Context, reserved: ReservedSheet) -> None:
    ctx.work.drop(reserved)
    for card in _offers(ctx, reserved):
        ctx.work.put(replace(card, cancelled=True))
    ctx.journal.record(term("entry-deleted", who=reserved.who), secret_of=ctx.user)


def _offers(ctx: Context, reserved: ReservedSheet) -> list[OfferCard]:
    offers = ctx.work.all(OfferCard).values()
    return [each for each in offers if each.who.id == reserved.id and each.pending and not each.cancelled]


def _offered(ctx: Context) -> ReservedSheet:
    card = ctx.clicked(OfferCard)
    expect(card.pending)
    require(card.who.id in ctx.work.all(ReservedSheet), "offer-gone")
    return ctx.work.all(ReservedSheet)[card.who.id]
