"""A hazard's card: the save, the damage, and ten seconds more."""

from dataclasses import replace

from bot.game import roster, telling
from bot.game.actions import change
from bot.game.notation import Named
from bot.game.rolling import attempts
from bot.game.table import Table, expect
from bot.model.cards import Attempt, HazardCard, Hit
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import damage, hazards
from ordo_rules.hazards import Exposure, Fire, Vehicle


@change("fall")
def fall(table: Table, metres: float, obscur: int = 0, character: str | None = None) -> None:
    exposure = hazards.fall(metres)
    _expose(table, roster.acting(table, character), exposure, term("cause-fall", metres=round(metres, 2)), obscur)


@change("fire")
def fire(table: Table, size: Fire, character: str | None = None) -> None:
    _expose(table, roster.acting(table, character), hazards.fire(size), term("cause-fire", size=size))


@change("collision")
def collision(
    table: Table, vehicle: Vehicle, speed: int | None = None, obscur: int = 0, character: str | None = None
) -> None:
    if speed is None:
        cause = term("cause-run-over", vehicle=vehicle)
    else:
        cause = term("cause-crash", vehicle=vehicle, speed=speed)
    _expose(table, roster.acting(table, character), hazards.collision(vehicle, speed), cause, obscur)


@change("asphyxia")
def asphyxia(table: Table, obscur: int = 0, character: str | None = None) -> None:
    _expose(table, roster.acting(table, character), hazards.asphyxia(), term("cause-asphyxia"), obscur)


def can_continue(table: Table, card: HazardCard) -> bool:
    magister = table.magisters.get(card.who.id)
    alive = magister is not None and not magister.sheet.vitals.dead
    return alive and card.exposure.lasts and not (card.pending or card.continued or card.cancelled)


@change("longer", button=True)
def ten_seconds_more(table: Table, obscur: int = 0) -> None:
    card = table.clicked(HazardCard)
    magister = roster.played(table, card.who.id)
    expect(can_continue(table, card))
    table.put(replace(card, continued=True))
    later = hazards.escalate(card.exposure, saved=not card.hit, rules=table.loge.rules)
    _expose(table, magister, later, card.cause, obscur)


def headline(card: HazardCard) -> Phrase:
    seconds = card.exposure.seconds
    cause = term("cause-since", cause=card.cause, seconds=seconds) if seconds else card.cause
    return term("entry-hazard", who=card.who, cause=cause)


def _expose(table: Table, magister: Magister, exposure: Exposure, cause: Phrase, obscur: int = 0) -> None:
    """The unconscious make no Aptitude roll, and so get no save."""
    magister.sheet.vitals.require_alive()
    card = HazardCard(id=table.number, author=table.user, who=magister.who, exposure=exposure, cause=cause)
    table.record(headline(card))
    table.open(card)
    if exposure.save and magister.sheet.vitals.conscious:
        attempt = attempts.throw(table, magister, Named(exposure.save), exposure.difficulty, obscur)
        table.record(*telling.roll_story(attempt, exposure.save))
        attempts.seat(table, card, 0, attempt)
    else:
        _hurt(table, card)


@attempts.conclude.register
def _(card: HazardCard, table: Table, attempt: Attempt) -> None:
    if not attempt.check.succeeded:
        _hurt(table, card)


def _hurt(table: Table, card: HazardCard) -> None:
    rolled = damage.roll(card.exposure.dice, card.exposure.rerolls, table.dice, table.loge.rules)
    hit = Hit(damage=rolled, target=card.who)
    table.put(replace(card, hit=hit))
    table.record(*telling.hit_story(hit))
