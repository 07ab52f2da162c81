"""The agony at Sang 0: a few Endurer/4 attempts between the character and death."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, expect
from bot.core.secrets import visibility
from bot.core.table import attempts, fights, roster, stories
from bot.core.views import CardView
from bot.model.awaiting import Peril
from bot.model.cards import Attempt
from bot.model.people import Who
from bot.model.phrases import term
from ordo_rules import checks, health
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import RuleError, require
from ordo_rules.vitals import State

from .records import AgonyCard, agony_of, aid_to


def post_card(ctx: Context, character: int) -> AgonyCard:
    """An agony has one card, which is posted again. It gives way to a new one on entering or leaving an aside."""
    if card := agony_of(ctx, character):
        if fits_here(ctx, card) and not (card.open_roll is None and _would_leak(ctx, card)):
            ctx.out.show(CardView(card.id))
            return card
        require(card.open_roll is None, "awaited-elsewhere")
        ctx.work.put(replace(card, attempts=0))
    magister = ctx.magisters[character]
    left = magister.sheet.vitals.agony or 1  # a last roll whose card is gone is made again
    roster.set_vitals(ctx, magister, replace(magister.sheet.vitals, agony=left))
    card = AgonyCard(
        id=ctx.work.new_id(AgonyCard),
        author=ctx.user,
        who=magister.who,
        attempts=left,
        fight=_fight(ctx) or (card.fight if card else 0),
        venue=ctx.actor.rights.venue(),
    )
    ctx.open(card)
    return card


def fits_here(ctx: Context, card: AgonyCard) -> bool:
    if card.venue is None:
        return False
    return card.venue == ctx.actor.rights.venue() or visibility.fits_here(ctx, card.venue, card.number)


def _would_leak(ctx: Context, card: AgonyCard) -> bool:
    """Dice thrown here would show on its message in another place."""
    return card.venue is not None and ctx.actor.rights.venue().private_in not in (0, card.venue.private_in)


def _fight(ctx: Context) -> int:
    fight = fights.here(ctx)
    return fight.id if fight else 0


def require_no_aid(ctx: Context, patient: Who) -> None:
    """Ruling: nobody dies, or comes nearer to it, while first aid to them is undecided."""
    for due in aid_to(ctx, patient.id):
        here = isinstance(due.card, Peril) and due.card.place == ctx.actor.place
        require(here, "aid-undecided-elsewhere", who=patient)
        raise RuleError("aid-undecided", who=patient, healer=due.who, number=str(due.card.number))


@attempts.require_turn.register
def wait_for_aid(card: AgonyCard, ctx: Context) -> None:
    require_no_aid(ctx, card.who)


@change("endure", button=True)
def endure(ctx: Context, already: int) -> None:
    card = ctx.clicked(AgonyCard)
    magister = roster.played(ctx, card.who.id)
    expect(card.goes_on(ctx) and len(card.seats) == already and card.open_roll is None)
    fights.require_turn(ctx, fights.here(ctx), magister, "agony-next-tour")
    attempt(ctx, post_card(ctx, card.who.id) if _would_leak(ctx, card) else card)


def attempt(ctx: Context, card: AgonyCard) -> None:
    require_no_aid(ctx, card.who)
    magister = ctx.magisters[card.who.id]
    roster.set_vitals(ctx, magister, health.attempt_agony(magister.sheet.vitals))
    check = checks.roll(health.agony_check(magister.sheet.aptitudes[Aptitude.ENDURER]), ctx.dice)
    rolled = Attempt(who=magister.who, aptitude=Aptitude.ENDURER, check=check)
    ctx.journal.record(*stories.roll_story(rolled, term("agony-subject")))
    attempts.seat(ctx, replace(card, fight=_fight(ctx)), len(card.seats), rolled)
    fights.occupy_everywhere(ctx, magister)


@attempts.conclude.register
def conclude_agony_card(card: AgonyCard, ctx: Context, attempt: Attempt) -> None:
    if not card.goes_on(ctx):
        return
    magister = ctx.magisters[card.who.id]
    vitals = health.conclude_agony(magister.sheet.vitals, succeeded=attempt.check.succeeded)
    if vitals.state is not State.AGONY:
        roster.set_vitals(ctx, magister, vitals)
        ctx.work.put(replace(card, outcome=vitals.state))
        ctx.journal.record(term("now-dead" if vitals.dead else "now-stable", who=magister.who))
