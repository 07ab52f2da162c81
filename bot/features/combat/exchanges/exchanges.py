"""What every exchange goes through, in a confrontation or in a fight: the throw, the pledges, and the telling."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.table import attempts, roster, stories
from bot.features.combat.records.exchanges import ExchangeCard
from bot.features.combat.records.fighters import ATTACK, DEFENCE, Engagement, Fighter, Seats, Stance
from bot.model.loge_view import is_gone
from bot.model.phrases import Phrase, term
from ordo_rules import checks, exchange, npcs, obscur
from ordo_rules.checks import Check
from ordo_rules.dice import Dice

from . import fighters


def throw(ctx: Context, seats: Seats, dice: Dice, number: int = 0) -> Seats:
    """Everyone's dice. Whoever is unconscious does not fight back, and only a Magister with dice is left unsettled."""
    engagement = Engagement({seat: _at_the_throw(ctx, each) for seat, each in seats.items()})
    thrown = {
        seat: replace(each, engagement=number)
        for seat, each in engagement.seats.items()
        if seat not in engagement.rolling
    }
    for seat, fighter in engagement.rolling.items():
        check = _check(ctx, fighter, exchange.difficulty(engagement.contenders, seat))
        if engagement.has_dice:
            check = checks.buy(check, fighter.check.bought, ctx.loge.rules)
            check = checks.roll(check, dice, opposed=engagement.foes(seat) > 0)
        settled = bool(fighter.npc) or check.foregone or not engagement.has_dice
        thrown[seat] = replace(fighter, check=check, settled=settled, engagement=number)
    return dict(sorted(thrown.items()))


def paid(ctx: Context, fighter: Fighter, dice: Dice) -> Fighter:
    """An unpaid pledge buys nothing. If it had spared the dice, they are thrown after all."""
    if not fighter.check.bought or fighter.stance is not Stance.FIGHTS:
        return fighter
    magister = ctx.magisters.get(fighter.who.id)
    points = obscur.payable(magister.sheet.vitals, fighter.check.bought) if magister else 0
    if magister and points:
        roster.set_vitals(ctx, magister, obscur.spend(magister.sheet.vitals, points))
    return replace(fighter, check=checks.roll(replace(fighter.check, bought=points), dice))


def without_the_gone(ctx: Context, seats: Seats) -> Seats:
    """Ruling: dice once thrown stand for someone who faints, but not for someone who dies."""
    return seats | {
        seat: replace(each, stance=Stance.PASSIVE, settled=True, down=True, gone=True, check=Check(0))
        for seat, each in seats.items()
        if each.stance is Stance.FIGHTS and is_gone(ctx, each.who)
    }


def tell(ctx: Context, title: Phrase, engagement: Engagement, *, brief: bool = False) -> None:
    """The entry becomes the exchange's, whichever answer was the last."""
    ctx.journal.verb = "exchange"
    ctx.journal.record(title, verdict(engagement), *rolls(engagement, brief=brief))


def headline(card: ExchangeCard) -> Phrase:
    attackers, defenders = (card.engagement.names(team) for team in (ATTACK, DEFENCE))
    return term("entry-confrontation", attackers=attackers, defenders=defenders, round=card.round)


def verdict(engagement: Engagement) -> Phrase:
    if engagement.victory:
        return term("fight-won", who=engagement.seats[engagement.victory[0]].who)
    if leaders := exchange.leaders(engagement.contenders):
        return term("fight-tied", who=[engagement.seats[seat].who for seat in leaders])
    return flight(engagement) or term("fight-missed")


def flight(engagement: Engagement) -> Phrase | None:
    escaped = [engagement.seats[seat].who for seat in engagement.escaped]
    return term("fight-escaped", who=escaped, count=len(escaped)) if escaped else None


def rolls(engagement: Engagement, *, brief: bool = False) -> list[Phrase]:
    """For the journal. ``brief`` keeps only the dice, for one of many exchanges in an entry."""
    rolled = engagement.rolling.values() if engagement.has_dice else ()
    if brief:
        return [term("about", who=each.who, facts=stories.working(each.check)) for each in rolled]
    return [phrase for each in rolled for phrase in stories.roll_story(each, each.aptitude)]


def _at_the_throw(ctx: Context, fighter: Fighter) -> Fighter:
    fighter = replace(fighters.as_now(ctx, fighter), gone=is_gone(ctx, fighter.who))
    if fighter.down or fighter.is_felled or fighter.stance is not Stance.FIGHTS:
        return replace(fighter, stance=Stance.PASSIVE, settled=True, check=Check(0), flight=None)
    if fighter.npc and fighter.check != (check := npcs.check(fighter.npc)):  # its level has changed
        return replace(fighter, check=check)
    return replace(fighter, aptitude=fighter.flight) if fighter.flight else fighter


def _check(ctx: Context, fighter: Fighter, difficulty: int) -> Check:
    if fighter.npc or not fighter.aptitude:
        return replace(fighter.check, difficulty=difficulty)
    magister = ctx.magisters[fighter.who.id]
    return attempts.prepare(
        ctx, magister, fighters.last_used(magister, fighter.aptitude, fighter.check), difficulty
    ).check
