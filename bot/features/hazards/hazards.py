"""A hazard's card: the save, the damage, and ten seconds more."""

from dataclasses import replace

from bot.core.actions import change
from bot.core.context import Context, Stale
from bot.core.reading.notation import Named
from bot.core.table import attempts, roster, stories
from bot.features.cast import npcs, targets
from bot.features.combat.exchanges import hits
from bot.model.cards import Attempt
from bot.model.cast import Npc
from bot.model.magister import Magister
from bot.model.phrases import Phrase, term
from ordo_rules import checks, hazards
from ordo_rules import npcs as npc_rules
from ordo_rules.errors import require
from ordo_rules.hazards import Exposure, Fire, Vehicle

from .records import HazardCard


@change("fall")
def fall(ctx: Context, metres: float, obscur: int = 0, character: str | None = None) -> None:
    exposure = hazards.fall(metres)
    _expose_all(ctx, character, exposure, term("cause-fall", metres=round(metres, 2)), obscur)


@change("fire")
def fire(ctx: Context, size: Fire, character: str | None = None) -> None:
    _expose_all(ctx, character, hazards.fire(size), term("cause-fire", size=size))


@change("collision")
def collision(
    ctx: Context, vehicle: Vehicle, speed: int | None = None, obscur: int = 0, character: str | None = None
) -> None:
    if speed is None:
        cause = term("cause-run-over", vehicle=vehicle)
    else:
        cause = term("cause-crash", vehicle=vehicle, speed=speed)
    _expose_all(ctx, character, hazards.collision(vehicle, speed), cause, obscur)


@change("asphyxia")
def asphyxia(ctx: Context, obscur: int = 0, character: str | None = None) -> None:
    _expose_all(ctx, character, hazards.asphyxia(), term("cause-asphyxia"), obscur)


def can_continue(ctx: Context, card: HazardCard) -> bool:
    felled = card.hit and card.hit.npc and card.hit.npc.is_out
    gone = card.exposed(ctx) is None
    return not (felled or gone) and card.exposure.lasts and not (card.pending or card.continued or card.cancelled)


@change("longer", button=True)
def ten_seconds_more(ctx: Context, obscur: int = 0) -> None:
    card = ctx.clicked(HazardCard)
    if card.npc:
        ctx.require_orator()
    exposed = card.exposed(ctx) if card.npc else roster.played(ctx, card.who.id)
    if exposed is None or not can_continue(ctx, card):
        raise Stale
    ctx.work.put(replace(card, continued=True))
    later = hazards.escalate(card.exposure, saved=not card.hit, rules=ctx.loge.rules)
    _expose(ctx, [exposed], later, card.cause, obscur)


def headline(card: HazardCard) -> Phrase:
    seconds = card.exposure.seconds
    cause = term("cause-since", cause=card.cause, seconds=seconds) if seconds else card.cause
    return term("entry-hazard", who=card.who, cause=cause)


def _expose_all(ctx: Context, typed: str | None, exposure: Exposure, cause: Phrase, obscur: int = 0) -> None:
    targets.allow_naming(ctx, exposed := targets.played(ctx, typed))
    _expose(ctx, exposed, exposure, cause, obscur)


def _expose(ctx: Context, exposed: list[targets.Target], exposure: Exposure, cause: Phrase, obscur: int) -> None:
    """Each has a card, and dice, of their own."""
    require(not obscur or any(isinstance(each, Magister) for each in exposed), "npc-has-no-obscur")
    exposed = [npcs.with_level(ctx, each) if isinstance(each, Npc) else each for each in exposed]
    for each in exposed:
        npc = hits.named(ctx, each).npc
        card = HazardCard(
            id=ctx.work.new_id(HazardCard), author=ctx.user, who=each.who, npc=npc, exposure=exposure, cause=cause
        )
        ctx.journal.record(headline(card))
        ctx.open(card)
        with roster.one_of(exposed, each.who):
            attempt = _npc_save(ctx, each, exposure) if isinstance(each, Npc) else _save(ctx, each, exposure, obscur)
        if attempt:
            ctx.journal.record(*stories.roll_story(attempt, exposure.save))
            attempts.seat(ctx, card, 0, attempt)
        else:
            _hurt(ctx, card)


def _save(ctx: Context, magister: Magister, exposure: Exposure, obscur: int) -> Attempt | None:
    magister.sheet.vitals.require_alive()
    if not (save := exposure.save_for(conscious=magister.sheet.vitals.conscious)):
        return None
    return attempts.throw(ctx, magister, Named(save), exposure.difficulty, obscur)


def _npc_save(ctx: Context, npc: Npc, exposure: Exposure) -> Attempt | None:
    if not (save := exposure.save_for(conscious=not npc.is_out)):
        return None
    check = checks.roll(npc_rules.check(npc.sure_level, exposure.difficulty), ctx.dice)
    return Attempt(who=npc.who, aptitude=save, check=check)


@attempts.conclude.register
def conclude_hazard_card(card: HazardCard, ctx: Context, attempt: Attempt) -> None:
    if not attempt.check.succeeded:
        _hurt(ctx, card)


def _hurt(ctx: Context, card: HazardCard) -> None:
    """Nobody else answers for an NPC, so his wounds need no tap."""
    exposure, target = card.exposure, hits.Target(card.who, card.npc)
    (hit,) = hits.deal(ctx, exposure.dice, exposure.rerolls, [target], hits.Landing.ON_NPCS)
    ctx.work.put(replace(card, hit=hit))
