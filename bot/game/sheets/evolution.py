"""Spending Évolution points."""

from dataclasses import dataclass, replace

from bot.game import notation, roster
from bot.game.actions import Form, change, query
from bot.game.names import tag
from bot.game.table import Table
from bot.game.texts import clean_line
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import progression
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, sample_named
from ordo_rules.errors import RuleError
from ordo_rules.progression import Step

from . import approvals


@dataclass(frozen=True, slots=True)
class Shop:
    character: int


@dataclass(frozen=True, slots=True)
class SpecialityForm:
    character: int


def describe(step: Step) -> Phrase:
    before, after = step.level - 1, step.level
    if step.speciality:
        return term("step-speciality", name=step.speciality, aptitude=step.aptitude, before=before, after=after)
    return term("step-aptitude", aptitude=step.aptitude, before=before, after=after)


def token(step: Step) -> str:
    """It names the level bought, so that a second click on it finds nothing to buy."""
    return f"{step.aptitude.value}-{tag(step.speciality)}-{step.level}"


@query("evolve")
def browse(table: Table, character: str | None = None) -> None:
    magister = roster.owned(table, character)
    magister.sheet.vitals.require_alive()
    table.whisper(Shop(magister.id))


@change("raise", button=True)
def buy(table: Table, character: int, chosen: str) -> None:
    magister = roster.require_owner(table, roster.present(table, character))
    table.display(Shop(character))
    if step := next((each for each in progression.affordable(magister.sheet) if token(each) == chosen), None):
        _evolve(table, magister, step)


@query("learn-form", button=True)
def ask_speciality(table: Table, character: int) -> None:
    roster.require_owner(table, roster.present(table, character))
    table.whisper(SpecialityForm(character))


@change("learn", button=True)
def learn(table: Table, character: int, form: Form) -> None:
    """A new Spécialité. One of the book's needs no Aptitude to be named."""
    magister = roster.require_owner(table, roster.present(table, character))
    name = clean_line(form.get("name", ""))
    name = sample_named(name) or name
    aptitude = notation.named(form["aptitude"]).aptitude if form.get("aptitude") else SAMPLE_SPECIALITIES.get(name)
    if aptitude is None:
        raise RuleError("speciality-needs-aptitude", name=name)
    table.display(Shop(character))
    _evolve(table, magister, Step(aptitude, 1, name))


def _evolve(table: Table, magister: Magister, step: Step) -> None:
    table.put(replace(magister, sheet=progression.evolve(magister.sheet, step)))
    approvals.submit(table, magister, [term("entry-evolved", who=magister.who, step=describe(step), cost=step.cost)])
