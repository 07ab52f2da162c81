"""The end of a scenario: each Magister takes the points, or the Dilemme."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core import pending
from bot.core.actions import Form, change, query
from bot.core.context import Context, expect
from bot.core.reading import notation
from bot.core.table import roster, scenarios, stories
from bot.core.views import Option, Pick
from bot.features.cast import npcs
from bot.model.loge_view import is_gone
from bot.model.magister import Magister
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules import progression
from ordo_rules.errors import RuleError, require

from .records import Award, AwardCard

MAX_AWARD = 100
IN_ONE_FORM = 100  # Magisters: four menus, beside the points


@dataclass(frozen=True, slots=True)
class AdjustForm:
    card: AwardCard
    listed: Sequence[Who]


@change("scenario-end")
def end_scenario(ctx: Context, points: int) -> None:
    ctx.require_orator()
    require(0 <= points <= MAX_AWARD, "award-range", most=MAX_AWARD)
    living = roster.living(ctx)
    require(living, "nobody-here")
    offered = [each.scenario for each in ctx.cards.values() if isinstance(each, AwardCard) and each.awaited(ctx)]
    if ctx.loge.between_scenarios:
        ctx.confirm(term("confirm-scenario-again", scenario=ctx.loge.scenarios, points=points))
    elif offered:
        ctx.confirm(term("confirm-scenario-unclaimed", scenario=max(offered), points=points))
    if fighting := [each.who for each in ctx.cast.values() if each.wounds and any(npcs.seats(ctx, each))]:
        ctx.confirm(term("confirm-heal-fighters", who=fighting))
    scenario = ctx.loge.scenarios + 1
    ctx.journal.record(term("entry-scenario-end", scenario=scenario, points=points))
    scenarios.end(ctx)
    npcs.heal_all(ctx)
    awards = {each.id: Award(who=each.who, points=points) for each in living}
    ctx.open(AwardCard(id=ctx.work.number, author=ctx.user, scenario=scenario, awards=awards))


@change("award", button=True)
def choose(ctx: Context, dilemme: bool) -> None:
    """For one's active character. Any other is picked by name, so that a double click never takes two awards.

    Ruling: a borrower may take the points, but the Dilemme is for the owner or an Orator.
    """
    card = ctx.clicked(AwardCard)
    own = roster.active(ctx, ctx.user)
    seat = ctx.clicked_seat or (own.id if own else 0)
    undecided = _undecided(ctx, card)
    allowed = _may_choose_for(ctx, undecided, dilemme)
    if all(each.id != seat for each in allowed):
        if ctx.clicked_seat and any(each.id == seat for each in undecided):
            roster.require_owner(ctx, roster.played(ctx, seat))
        require(allowed or seat in card.awards or ctx.is_orator, "no-award")
        expect(allowed and ctx.clicked_message)
        options = [Option(stories.plain(each.who), "award", (dilemme,), each.id) for each in allowed]
        ctx.out.show_private(Pick(card.id, term("pick-character"), options))
        return
    award = card.awards[seat]
    if dilemme:
        ctx.confirm(term("confirm-dilemme", who=ctx.magisters[seat].who, points=award.points))
    ctx.work.put(replace(card, awards=card.awards | {seat: _pay(ctx, award, dilemme)}))


def _undecided(ctx: Context, card: AwardCard) -> list[Magister]:
    return [ctx.magisters[key] for key, each in card.awards.items() if each.dilemme is None and key in ctx.magisters]


def _may_choose_for(ctx: Context, undecided: list[Magister], dilemme: bool) -> list[Magister]:
    played = [each for each in undecided if ctx.plays(each)]
    allowed = [each for each in played if ctx.owns(each) or not dilemme]
    if played and not allowed:
        raise RuleError("dilemme-owner-only", who=played[0].who)
    return allowed


@pending.drop.register
def close_award_card(card: AwardCard, ctx: Context) -> None:
    """Clore. Ruling: those who have yet to choose get the points. The dead and the gone leave the card."""
    ctx.require_orator()
    expect(card.pending)
    ctx.journal.record(term("entry-award-closed", scenario=card.scenario))
    waiting = {who.id for who in card.awaited(ctx)}
    awards = {key: _pay(ctx, each, False) if key in waiting else each for key, each in card.awards.items()}
    ctx.work.put(replace(card, awards={key: each for key, each in awards.items() if each.dilemme is not None}))


def _pay(ctx: Context, award: Award, dilemme: bool) -> Award:
    magister = ctx.magisters[award.who.id]
    sheet = progression.dilemme(magister.sheet) if dilemme else progression.award(magister.sheet, award.points)
    ctx.work.put(replace(magister, sheet=sheet))
    ctx.journal.record(term("entry-dilemme" if dilemme else "entry-award", who=magister.who, points=award.points))
    return replace(award, dilemme=dilemme)


@query("adjust-form", button=True)
def ask_adjustment(ctx: Context, part: int | None = None) -> None:
    """With more Magisters than a form can list, the Orator first picks a part of the card."""
    ctx.require_orator()
    card = ctx.clicked(AwardCard)
    waiting = list(card.awaited(ctx))
    expect(waiting)
    parts = [waiting[at : at + IN_ONE_FORM] for at in range(0, len(waiting), IN_ONE_FORM)]
    if part is None and len(parts) > 1:
        spans = (term("from-to", first=each[0], last=each[-1]) for each in parts)
        options = [Option(span, "adjust-form", (number,)) for number, span in enumerate(spans)]
        ctx.out.show_private(Pick(card.id, term("pick-character"), options))
    else:
        ctx.out.show_private(AdjustForm(card, parts[(part or 0) % len(parts)]))


@change("adjust", button=True)
def adjust(ctx: Context, form: Form) -> None:
    ctx.require_orator()
    card = ctx.clicked(AwardCard)
    points = notation.number(form.get("points", ""), term("field-points"))
    require(points <= MAX_AWARD, "award-range", most=MAX_AWARD)
    award = next((each for key, each in card.awards.items() if str(key) == form.get("character")), None)
    if award is None or is_gone(ctx, award.who):
        raise RuleError("character-gone")
    require(award.dilemme is None, "award-taken")
    if award.points != points:
        ctx.work.put(replace(card, awards=card.awards | {award.who.id: replace(award, points=points)}))
        ctx.journal.record(term("entry-award-adjusted", who=award.who, points=points))
