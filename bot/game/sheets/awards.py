"""The end of a scenario: each Magister takes the points, or the Dilemme."""

from dataclasses import dataclass, replace

from bot.game import notation, roster, telling
from bot.game.actions import Form, change, query
from bot.game.table import Table, expect
from bot.game.views import Option, Pick
from bot.model.cards import Award, AwardCard
from bot.model.phrases import term
from ordo_rules import atouts, progression
from ordo_rules.errors import require

MAX_AWARD = 100


@dataclass(frozen=True, slots=True)
class AdjustForm:
    card: AwardCard


@change("scenario-end")
def end_scenario(table: Table, points: int) -> None:
    table.require_orator()
    require(0 <= points <= MAX_AWARD, "award-range", most=MAX_AWARD)
    living = roster.living(table)
    require(living, "nobody-here")
    scenario = table.loge.scenarios + 1
    table.put(replace(table.loge, scenarios=scenario))
    table.record(term("entry-scenario-end", scenario=scenario, points=points))
    for magister in living:
        if dormant := [each.name for each in magister.sheet.atouts if each.dormant]:
            table.put(replace(magister, sheet=atouts.wake(magister.sheet)))
            table.record(term("atouts-woken", who=magister.who, names=dormant))
    awards = {each.id: Award(who=each.who, points=points) for each in living}
    table.open(AwardCard(id=table.number, author=table.user, scenario=scenario, awards=awards))


@change("award", button=True)
def choose(table: Table, dilemme: bool) -> None:
    """For one's active character. Any other is picked by name, so that a double click never takes two awards."""
    card = table.clicked(AwardCard)
    own = roster.active(table, table.user)
    seat = table.clicked_seat or (own.id if own else 0)
    undecided = [key for key, each in card.awards.items() if each.dilemme is None and key in table.magisters]
    if seat not in undecided:
        others = [table.magisters[key] for key in undecided if table.plays(table.magisters[key])]
        require(others or seat in card.awards or table.is_orator, "no-award")
        expect(others and table.clicked_home)
        options = [Option(telling.plain(each.who), "award", (dilemme,), each.id) for each in others]
        table.whisper(Pick(card.id, term("pick-character"), options))
        return
    award = card.awards[seat]
    magister = roster.played(table, award.who.id)
    sheet = progression.dilemme(magister.sheet) if dilemme else progression.award(magister.sheet, award.points)
    table.put(replace(magister, sheet=sheet))
    table.put(replace(card, awards=card.awards | {seat: replace(award, dilemme=dilemme)}))
    table.record(term("entry-dilemme" if dilemme else "entry-award", who=magister.who, points=award.points))


@query("adjust-form", button=True)
def ask_adjustment(table: Table) -> None:
    table.require_orator()
    card = table.clicked(AwardCard)
    expect(card.pending)
    table.whisper(AdjustForm(card))


@change("adjust", button=True)
def adjust(table: Table, form: Form) -> None:
    table.require_orator()
    card = table.clicked(AwardCard)
    points = notation.number(form.get("points", ""), term("field-points"))
    require(points <= MAX_AWARD, "award-range", most=MAX_AWARD)
    award = next((each for key, each in card.awards.items() if str(key) == form.get("character")), None)
    require(award and award.dilemme is None, "award-taken")
    if award and award.points != points:
        table.put(replace(card, awards=card.awards | {award.who.id: replace(award, points=points)}))
        table.record(term("entry-award-adjusted", who=award.who, points=points))
