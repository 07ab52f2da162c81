"""First aid: the one way for a player to change someone else's sheet."""

from dataclasses import replace

from bot.game import notation, roster, telling
from bot.game.actions import change
from bot.game.notation import Named
from bot.game.rolling import attempts
from bot.game.table import Table
from bot.model.cards import AidCard, Attempt
from bot.model.phrases import term
from ordo_rules import health
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import require


@change("aid")
def give_aid(
    table: Table,
    patient: str,
    difficulty: int | None = None,
    speciality: str | None = None,
    obscur: int = 0,
    character: str | None = None,
) -> None:
    healer, hurt = roster.acting(table, character), roster.named(table, patient)
    usual = health.aid_difficulty(hurt.sheet.vitals)
    require(difficulty in (None, usual) or table.is_orator, "aid-difficulty", difficulty=usual)
    named = Named(Aptitude.SAVOIR_FAIRE, notation.speciality_of(healer.sheet, speciality) if speciality else None)
    attempt = attempts.throw(table, healer, named, difficulty or usual, obscur)
    hurt = table.magisters[hurt.id]  # a healer may be their own patient, and have just paid
    table.set_vitals(hurt, health.attempt_aid(hurt.sheet.vitals, impossible=attempt.check.impossible))
    table.record(term("entry-aid", who=healer.who, patient=hurt.who), *telling.roll_story(attempt, named.aptitude))
    card = AidCard(id=table.number, author=table.user, patient=hurt.who)
    table.open(card)
    attempts.seat(table, card, 0, attempt)


@attempts.conclude.register
def _(card: AidCard, table: Table, attempt: Attempt) -> None:
    """While the healer was choosing, the patient may have died or recovered."""
    patient = table.magisters.get(card.patient.id)
    if not (patient and attempt.check.succeeded):
        return
    if (vitals := health.receive_aid(patient.sheet.vitals)) != patient.sheet.vitals:
        table.set_vitals(patient, vitals)
        table.put(replace(card, healed=True))
        table.record(term("aid-worked", who=patient.who))
