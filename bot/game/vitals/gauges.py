"""Changes that a player or an Orator makes to Obscur and Sang by hand."""

from bot.game import roster, telling
from bot.game.actions import change
from bot.game.rolling.attempts import paid
from bot.game.table import Table
from bot.game.texts import clean_note
from bot.model.journal import UndoBy
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import health, obscur
from ordo_rules.vitals import Vitals

from . import agony


@change("obscur-spend")
def spend(table: Table, amount: int, reason: str | None = None, character: str | None = None) -> None:
    magister, reason = roster.acting(table, character), clean_note(reason)
    vitals = paid(table, magister, obscur.spend(magister.sheet.vitals, amount))
    _set(table, magister, vitals, *([term("note", text=reason)] if reason else []))


@change("obscur-gain")
def gain(table: Table, amount: int, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    _set(table, magister, obscur.gain(magister.sheet.vitals, amount))


@change("obscur-regain")
def regain(table: Table, amount: int, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    _set(table, magister, paid(table, magister, obscur.regain(magister.sheet.vitals, amount)))


@change("obscur-sacrifice")
def sacrifice(table: Table, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    _set(table, magister, obscur.sacrifice(magister.sheet.vitals))


@change("sang-heal")
def heal(table: Table, amount: int, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    _set(table, magister, health.heal(magister.sheet.vitals, amount, by_orator=table.is_orator))


@change("sang-ritual")
def ritual(table: Table, amount: int, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    _set(table, magister, health.ritual(magister.sheet.vitals, amount))


@change("sang-wound")
def wound(table: Table, amount: int, character: str | None = None) -> None:
    magister = roster.acting(table, character)
    magister.sheet.vitals.require_alive()
    if health.is_fatal(magister.sheet.vitals, amount):
        table.confirm(term("confirm-death", who=magister.who))
    inflict(table, magister, amount, UndoBy.AUTHOR)


def inflict(table: Table, magister: Magister, wounds: int, undo_by: UndoBy = UndoBy.ORATOR) -> None:
    """Every wound comes through here. Sang 0 opens the agony card."""
    vitals = health.wound(magister.sheet.vitals, wounds, table.dice)
    table.set_vitals(magister, vitals)
    table.record(term("entry-wounded", who=magister.who, wounds=wounds), *_news(magister, vitals), undo_by=undo_by)
    if vitals.agony:
        agony.open_card(table, magister.id)


def _set(table: Table, magister: Magister, vitals: Vitals, *more: Phrase) -> None:
    table.set_vitals(magister, vitals)
    table.record(term(f"entry-{table.verb}", who=magister.who), *more, *_news(magister, vitals), undo_by=UndoBy.AUTHOR)


def _news(magister: Magister, after: Vitals) -> list[Phrase]:
    """What the new gauges mean for play, when that has changed."""
    before = magister.sheet.vitals
    news = [term(f"now-{after.state.value}", who=magister.who)] if after.state is not before.state else []
    if after.penalty != before.penalty:
        news += telling.wound_penalty(after)
    return news
