"""The fight that an action takes place in, and what the action uses of a Magister's tour there."""

from bot.core.context import Context
from bot.model.fights import Fight
from bot.model.magister import Magister
from ordo_rules.errors import require


def all_open(ctx: Context) -> list[Fight]:
    return [each for each in ctx.cards.values() if isinstance(each, Fight) and each.is_open]


def here(ctx: Context) -> Fight | None:
    """The one whose message was clicked, or else that of this channel or thread."""
    return of_click(ctx) or of_place(ctx)


def of_place(ctx: Context) -> Fight | None:
    return next((each for each in all_open(ctx) if each.place == ctx.actor.place), None)


def of_click(ctx: Context) -> Fight | None:
    card = ctx.cards.get(ctx.click.card) if ctx.click else None
    fight = ctx.cards.get(card.of_fight) if card else None
    return fight if isinstance(fight, Fight) and fight.is_open else None


def shared_by(ctx: Context, *magisters: Magister) -> Fight | None:
    """The fight here, or else one of this séance that they are all in."""
    shared = (each for each in _of_seance(ctx) if all(each.present_seat(one.id) for one in magisters))
    return here(ctx) or next(shared, None)


def holds(ctx: Context, magister: Magister) -> bool:
    """They are in the fight here, or in one of this séance."""
    return any(each and each.present_seat(magister.id) for each in (here(ctx), *_of_seance(ctx)))


def _of_seance(ctx: Context) -> list[Fight]:
    return [each for each in all_open(ctx) if each.number >= ctx.loge.seance_start]


def require_turn(ctx: Context, fight: Fight | None, magister: Magister, refusal: str = "tour-played") -> None:
    """For what takes a tour, however it is asked for. Ruling: so does one attempt of an agony."""
    if fight and (seat := fight.present_seat(magister.id)):
        refusal = refusal if fight is here(ctx) else "tour-played-elsewhere"
        require(fight.may_act(ctx, seat), refusal, who=magister.who, number=str(fight.number))


def occupy(ctx: Context, fight: Fight | None, magister: Magister) -> None:
    """What the Magister has just done takes their tour, and they do not riposte."""
    if fight and (seat := fight.present_seat(magister.id)) and (occupied := fight.occupied(seat)) is not fight:
        ctx.work.put(occupied)


def occupy_everywhere(ctx: Context, magister: Magister) -> None:
    """Ruling: a second fight does not hasten an agony, whose attempt is this tour's in each."""
    for fight in all_open(ctx):
        occupy(ctx, fight, magister)
