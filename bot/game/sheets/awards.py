"""The end of a scenario: each Magister takes the points, or the Dilemme."""

from dataclasses import dataclass, replace

from bot.game.shared import notation, roster, scenarios, stories
from bot.game.shared.actions import Form, change, query
from bot.game.shared.context import Context, expect
from bot.game.shared.views import Option, Pick
from bot.model.cards import Award, AwardCard
from bot.model.phrases import term
from ordo_rules import progression
from ordo_rules.errors import require

MAX_AWARD = 100


@dataclass(frozen=True, slots=True)
class AdjustForm:
    card: AwardCard


@change("scenario-end")
def end_scenario(ctx: Context, points: int) -> None:
    ctx.require_orator()
    require(0 <= points <= MAX_AWARD, "award-range", most=MAX_AWARD)
    living = roster.living(ctx)
    require(living, "nobody-here")
    scenario = ctx.loge.scenarios + 1
    ctx.journal.record(term("entry-scenario-end", scenario=scenario, points=points))
    scenarios.end(ctx)
    awards = {each.id: Award(who=each.who, points=points) for each in living}
    ctx.open(AwardCard(id=ctx.work.number, author=ctx.user, scenario=scenario, awards=awards))


@change("award", button=True)
def choose(ctx: Context, dilemme: bool) -> None:
    """For one's active character. Any other is picked by name, so that a double click never takes two awards."""
    card = ctx.clicked(AwardCard)
    own = roster.active(ctx, ctx.user)
    seat = ctx.clicked_seat or (own.id if own else 0)
    undecided = [key for key, each in card.awards.items() if each.dilemme is None and key in ctx.magisters]
    if seat not in undecided:
        others = [ctx.magisters[key] for key in undecided if ctx.plays(ctx.magisters[key])]
        require(others or seat in card.awards or ctx.is_orator, "no-award")
        expect(others and ctx.clicked_message)
        options = [Option(stories.plain(each.who), "award", (dilemme,), each.id) for each in others]
        ctx.out.show_private(Pick(card.id, term("pick-character"), options))
        return
    award = card.awards[seat]
    magister = roster.played(ctx, award.who.id)
    sheet = progression.dilemme(magister.sheet) if dilemme else progression.award(magister.sheet, award.points)
    ctx.work.put(replace(magister, sheet=sheet))
    ctx.work.put(replace(card, awards=card.awards | {seat: replace(award, dilemme=dilemme)}))
    ctx.journal.record(term("entry-dilemme" if dilemme else "entry-award", who=magister.who, points=award.points))


@query("adjust-form", button=True)
def ask_adjustment(ctx: Context) -> None:
    ctx.require_orator()
    card = ctx.clicked(AwardCard)
    expect(card.pending)
    ctx.out.show_private(AdjustForm(card))


@change("adjust", button=True)
def adjust(ctx: Context, form: Form) -> None:
    ctx.require_orator()
    card = ctx.clicked(AwardCard)
    points = notation.number(form.get("points", ""), term("field-points"))
    require(points <= MAX_AWARD, "award-range", most=MAX_AWARD)
    award = next((each for key, each in card.awards.items() if str(key) == form.get("character")), None)
    require(award and award.dilemme is None, "award-taken")
    if award and award.points != points:
        ctx.work.put(replace(card, awards=card.awards | {award.who.id: replace(award, points=points)}))
        ctx.journal.record(term("entry-award-adjusted", who=award.who, points=points))
