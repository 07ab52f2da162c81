"""The agony at Sang 0: a few Endurer/4 attempts between the character and death."""

from dataclasses import replace

from bot.game import roster, telling
from bot.game.actions import change
from bot.game.rolling import attempts
from bot.game.table import Table, expect
from bot.model.cards import AgonyCard, Attempt
from bot.model.phrases import term
from ordo_rules import checks, health
from ordo_rules.aptitudes import Aptitude
from ordo_rules.vitals import State


def open_card(table: Table, character: int) -> None:
    magister = table.magisters[character]
    left = magister.sheet.vitals.agony or 0
    table.open(AgonyCard(id=table.number, author=table.user, who=magister.who, attempts=left))


def goes_on(table: Table, card: AgonyCard) -> bool:
    """First aid or another wound may end an agony away from its card, and another card may take it further."""
    magister, left = table.magisters.get(card.who.id), card.attempts - len(card.seats)
    return card.outcome is None and magister is not None and magister.sheet.vitals.agony == left


@change("endure", button=True)
def endure(table: Table, already: int) -> None:
    card = table.clicked(AgonyCard)
    magister = roster.played(table, card.who.id)
    expect(goes_on(table, card) and len(card.seats) == already and all(each.settled for each in card.seats.values()))
    table.set_vitals(magister, health.attempt_agony(magister.sheet.vitals))
    check = checks.roll(health.agony_check(magister.sheet.aptitudes[Aptitude.ENDURER]), table.dice)
    attempt = Attempt(who=magister.who, aptitude=Aptitude.ENDURER, check=check)
    table.record(*telling.roll_story(attempt, term("agony-subject")))
    attempts.seat(table, card, already, attempt)


@attempts.conclude.register
def _(card: AgonyCard, table: Table, attempt: Attempt) -> None:
    if not goes_on(table, card):
        return
    magister = table.magisters[card.who.id]
    vitals = health.conclude_agony(magister.sheet.vitals, succeeded=attempt.check.succeeded)
    if vitals.state is not State.AGONY:
        table.set_vitals(magister, vitals)
        table.put(replace(card, outcome=vitals.state))
        table.record(term("now-dead" if vitals.dead else "now-stable", who=magister.who))
