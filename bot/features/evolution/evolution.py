"""Spending Évolution points."""

from dataclasses import dataclass, replace

from bot.core.actions import Call, Form, change, query
from bot.core.context import Context
from bot.core.panels import LivePanel
from bot.core.reading import notation
from bot.core.reading.names import tag
from bot.core.reading.texts import clean_line
from bot.core.table import roster
from bot.features.approvals import approvals
from bot.features.sheets import sheet_lists
from bot.model.magister import Magister
from bot.model.people import Text
from bot.model.phrases import Phrase, term
from bot.model.values import CharacterId
from ordo_rules import progression
from ordo_rules.aptitudes import sample_named
from ordo_rules.character import Speciality
from ordo_rules.errors import RuleError, require
from ordo_rules.progression import Step


@dataclass(frozen=True, slots=True)
class Shop(LivePanel):
    character: int

    def query(self, ctx: Context) -> Call:
        return open_shop(self.character)


@dataclass(frozen=True, slots=True)
class SpecialityForm:
    character: int


def describe(step: Step, character: int = 0) -> Phrase:
    before, after = step.level - 1, step.level
    if step.speciality:
        return term(
            "step-speciality",
            name=Text(step.speciality, of=character),
            aptitude=step.aptitude,
            before=before,
            after=after,
        )
    return term("step-aptitude", aptitude=step.aptitude, before=before, after=after)


def token(step: Step) -> str:
    """It names the level bought, so that a second click on it finds nothing to buy."""
    return f"{step.aptitude.value}-{tag(step.speciality)}-{step.level}"


@query("evolve")
def browse(ctx: Context, character: str | None = None) -> None:
    magister = roster.owned(ctx, character)
    magister.sheet.vitals.require_alive()
    ctx.out.show_private(Shop(magister.id))


@query("sheet-evolve", button=True)
def open_shop(ctx: Context, character: int) -> None:
    browse(roster.present(ctx, character).sheet.name).run_now(ctx)


@change("raise", button=True)
def buy(ctx: Context, character: CharacterId, chosen: str) -> None:
    magister = roster.require_owner(ctx, roster.present(ctx, character))
    ctx.display(Shop(character))
    if step := next((each for each in progression.affordable(magister.sheet) if token(each) == chosen), None):
        _evolve(ctx, magister, step)


@query("learn-form", button=True)
def ask_speciality(ctx: Context, character: CharacterId) -> None:
    roster.require_owner(ctx, roster.present(ctx, character))
    ctx.out.show_private(SpecialityForm(character))


@change("learn", button=True)
def learn(ctx: Context, character: CharacterId, form: Form) -> None:
    """A new Spécialité. One of the book's needs no Aptitude to be named."""
    magister = roster.require_owner(ctx, roster.present(ctx, character))
    typed = clean_line(form.get("name", ""))
    chosen = notation.aptitude(form["aptitude"]) if form.get("aptitude") else None
    items = sheet_lists.read("specialities", typed if sheet_lists.has_level(typed) else f"{typed} 1R", under=chosen)
    learnt = items[0].value if items else None
    if not isinstance(learnt, Speciality):
        raise learnt if isinstance(learnt, RuleError) else RuleError("name-empty")
    require(len(items) == learnt.level == 1, "learn-one")
    require(chosen in (None, learnt.aptitude) or sample_named(typed), "two-aptitudes")
    ctx.display(Shop(character))
    _evolve(ctx, magister, Step(chosen or learnt.aptitude, 1, learnt.name))


def _evolve(ctx: Context, magister: Magister, step: Step) -> None:
    ctx.work.put(replace(magister, sheet=progression.evolve(magister.sheet, step)))
    approvals.submit(
        ctx, magister, [term("entry-evolved", who=magister.who, step=describe(step, magister.id), cost=step.cost)]
    )
