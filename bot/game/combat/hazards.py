"""A hazard's card: the save, the damage, and ten seconds more."""

from dataclasses import replace

from bot.game.shared import attempts, roster, stories
from bot.game.shared.actions import change
from bot.game.shared.context import Context, expect
from bot.game.shared.notation import Named
from bot.model.cards import Attempt
from bot.model.hits import HazardCard, Hit
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import damage, hazards
from ordo_rules.hazards import Exposure, Fire, Vehicle


@change("fall")
def fall(ctx: Context, metres: float, obscur: int = 0, character: str | None = None) -> None:
    exposure = hazards.fall(metres)
    _expose(ctx, roster.acting(ctx, character), exposure, term("cause-fall", metres=round(metres, 2)), obscur)


@change("fire")
def fire(ctx: Context, size: Fire, character: str | None = None) -> None:
    _expose(ctx, roster.acting(ctx, character), hazards.fire(size), term("cause-fire", size=size))


@change("collision")
def collision(
    ctx: Context, vehicle: Vehicle, speed: int | None = None, obscur: int = 0, character: str | None = None
) -> None:
    if speed is None:
        cause = term("cause-run-over", vehicle=vehicle)
    else:
        cause = term("cause-crash", vehicle=vehicle, speed=speed)
    _expose(ctx, roster.acting(ctx, character), hazards.collision(vehicle, speed), cause, obscur)


@change("asphyxia")
def asphyxia(ctx: Context, obscur: int = 0, character: str | None = None) -> None:
    _expose(ctx, roster.acting(ctx, character), hazards.asphyxia(), term("cause-asphyxia"), obscur)


def can_continue(ctx: Context, card: HazardCard) -> bool:
    magister = ctx.magisters.get(card.who.id)
    alive = magister is not None and not magister.sheet.vitals.dead
    return alive and card.exposure.lasts and not (card.pending or card.continued or card.cancelled)


@change("longer", button=True)
def ten_seconds_more(ctx: Context, obscur: int = 0) -> None:
    card = ctx.clicked(HazardCard)
    magister = roster.played(ctx, card.who.id)
    expect(can_continue(ctx, card))
    ctx.work.put(replace(card, continued=True))
    later = hazards.escalate(card.exposure, saved=not card.hit, rules=ctx.loge.rules)
    _expose(ctx, magister, later, card.cause, obscur)


def headline(card: HazardCard) -> Phrase:
    seconds = card.exposure.seconds
    cause = term("cause-since", cause=card.cause, seconds=seconds) if seconds else card.cause
    return term("entry-hazard", who=card.who, cause=cause)


def _expose(ctx: Context, magister: Magister, exposure: Exposure, cause: Phrase, obscur: int = 0) -> None:
    """The unconscious make no Aptitude roll, and so get no save."""
    magister.sheet.vitals.require_alive()
    card = HazardCard(id=ctx.work.number, author=ctx.user, who=magister.who, exposure=exposure, cause=cause)
    ctx.journal.record(headline(card))
    ctx.open(card)
    if exposure.save and magister.sheet.vitals.conscious:
        attempt = attempts.throw(ctx, magister, Named(exposure.save), exposure.difficulty, obscur)
        ctx.journal.record(*stories.roll_story(attempt, exposure.save))
        attempts.seat(ctx, card, 0, attempt)
    else:
        _hurt(ctx, card)


@attempts.conclude.register
def conclude_hazard_card(card: HazardCard, ctx: Context, attempt: Attempt) -> None:
    if not attempt.check.succeeded:
        _hurt(ctx, card)


def _hurt(ctx: Context, card: HazardCard) -> None:
    rolled = damage.roll(card.exposure.dice, card.exposure.rerolls, ctx.dice, ctx.loge.rules)
    hit = Hit(damage=rolled, target=card.who)
    ctx.work.put(replace(card, hit=hit))
    ctx.journal.record(*stories.hit_story(hit))
