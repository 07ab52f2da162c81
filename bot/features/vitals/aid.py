"""First aid: the one way for a player to change someone else's sheet."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context
from bot.core.reading import notation
from bot.core.reading.notation import Named
from bot.core.table import atout_reach, atout_uses, attempts, fights, roster, stories
from bot.model.cards import Attempt
from bot.model.magister import Magister
from bot.model.phrases import term
from ordo_rules import atouts, checks, health
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout
from ordo_rules.errors import require
from ordo_rules.vitals import FULL_SANG

from . import agony
from .records import AidCard


@change("aid")
def give_aid(
    ctx: Context,
    patient: str,
    difficulty: int | None = None,
    speciality: str | None = None,
    obscur: int = 0,
    character: str | None = None,
    atout: str | None = None,
) -> None:
    healer, helper = atout_reach.find(ctx, atout, character) if atout else (roster.acting(ctx, character), None)
    hurt = roster.named(ctx, patient)
    if hurt.sheet.vitals.agony is not None:
        agony.require_no_aid(ctx, hurt.who)
    require(hurt.sheet.vitals.sang < FULL_SANG, "unhurt", who=hurt.who)
    usual = health.aid_difficulty(hurt.sheet.vitals)
    fights.require_turn(ctx, fight := fights.shared_by(ctx, healer, hurt), healer)
    require(difficulty in (None, usual) or ctx.is_orator, "aid-difficulty", difficulty=usual)
    if helper:
        require(not (speciality or obscur), "aid-atout-alone")
        attempt = _by_atout(ctx, healer, helper, difficulty or usual)
    else:
        named = Named(
            Aptitude.SAVOIR_FAIRE, notation.speciality_of(healer.sheet, speciality, ctx=ctx) if speciality else None
        )
        attempt = attempts.throw(ctx, healer, named, difficulty or usual, obscur)
    name = healer.words(helper.name) if helper else None
    card = AidCard(id=ctx.work.number, author=ctx.user, patient=hurt.who, atout=name)
    hurt = ctx.magisters[hurt.id]  # a healer may be their own patient, and have just paid
    roster.set_vitals(ctx, hurt, health.attempt_aid(hurt.sheet.vitals, impossible=attempt.check.impossible))
    ctx.journal.record(
        term("entry-aid", who=healer.who, patient=hurt.who), *stories.roll_story(attempt, card.subject_of(attempt))
    )
    ctx.open(card)
    attempts.seat(ctx, card, 0, attempt)
    fights.occupy(ctx, fight, healer)


def close_all(ctx: Context, patients: list[Magister]) -> None:
    """Ruling: first aid that is still undecided at a rest, or once its patient has recovered, has failed."""
    ids = {each.id for each in patients}
    for card in list(ctx.cards.values()):
        if (
            isinstance(card, AidCard)
            and card.pending
            and not (card.cancelled or card.lapsed)
            and card.patient.id in ids
        ):
            ctx.work.put(replace(card, lapsed=True))


def _by_atout(ctx: Context, holder: Magister, atout: Atout, difficulty: int) -> Attempt:
    """Ruling: it is that Atout's one roll of the séance."""
    check = atouts.check(holder.sheet, atout, difficulty, used=atout_uses.is_used(ctx, holder, atout))
    atout_uses.spend(ctx, holder, atout)
    return Attempt(who=holder.who, check=checks.roll(check, ctx.dice))


@attempts.conclude.register
def conclude_aid_card(card: AidCard, ctx: Context, attempt: Attempt) -> None:
    """While the healer was choosing, the patient may have died or recovered."""
    patient = ctx.magisters.get(card.patient.id)
    if not (patient and attempt.check.succeeded):
        return
    if (vitals := health.receive_aid(patient.sheet.vitals)) != patient.sheet.vitals:
        roster.set_vitals(ctx, patient, vitals)
        shown = replace(attempt, vitals=vitals) if attempt.vitals and attempt.who.id == patient.id else attempt
        ctx.work.put(replace(card, healed=True, seats={0: shown}))
        ctx.journal.record(term("aid-worked", who=patient.who))
        if patient.sheet.vitals.agony is not None:
            ctx.journal.record(term("story-saved", who=patient.who, healer=card.atout or attempt.who))
