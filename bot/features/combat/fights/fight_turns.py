"""The fight that an action takes place in, and what the action uses of a Magister's tour there."""

from dataclasses import replace
from functools import singledispatch

from bot.core.context import Context, Stale
from bot.features.combat.records.fights import FightCard, open_fight
from bot.model.cards import Card
from bot.model.magister import Magister
from ordo_rules.errors import require
from ordo_rules.tours import Move


def here(ctx: Context) -> FightCard | None:
    """The one whose message was clicked, or else that of this channel or thread."""
    return _of_click(ctx) or _of_place(ctx)


def brought_here(ctx: Context, fight: FightCard) -> FightCard:
    """A fight follows its play to a place that has none, as after an import or the loss of its thread."""
    return fight if fight.place == ctx.actor.place or _of_place(ctx) else replace(fight, place=ctx.actor.place)


def clicked(ctx: Context, tour: int | None = None) -> FightCard:
    """A button that gives its tour does nothing in another."""
    fight = _of_click(ctx)
    if fight is None or tour not in (None, fight.tour):
        raise Stale
    return fight


def shared_by(ctx: Context, *magisters: Magister) -> FightCard | None:
    """The fight here, or else one of this séance that they are all in."""
    recent = (each for each in ctx.work.all(FightCard).values() if each.number >= ctx.loge.seance_start)
    shared = (each for each in recent if each.is_open and all(each.present_seat(one.id) for one in magisters))
    return here(ctx) or next(shared, None)


def require_turn(ctx: Context, fight: FightCard | None, magister: Magister, refusal: str = "tour-played") -> None:
    """For what takes a tour, however it is asked for. Ruling: so does one attempt of an agony."""
    if fight and (seat := fight.present_seat(magister.id)):
        refusal = refusal if fight is here(ctx) else "tour-played-elsewhere"
        require(fight.can_throw(seat) or fight.beaten(ctx), refusal, who=magister.who, number=str(fight.number))


def occupy(ctx: Context, fight: FightCard | None, magister: Magister) -> None:
    """What the Magister has just done takes their tour, and they do not riposte."""
    if fight and (seat := fight.present_seat(magister.id)) and fight.can_throw(seat):
        ctx.work.put(fight.with_move(Move.BUSY, seat))


def occupy_everywhere(ctx: Context, magister: Magister) -> None:
    """Ruling: a second fight does not hasten an agony, whose attempt is this tour's in each."""
    for fight in [each for each in ctx.work.all(FightCard).values() if each.is_open]:
        occupy(ctx, fight, magister)


@singledispatch
def advance(card: Card, ctx: Context) -> None:
    """Take a fight as far as it goes without another answer. ``bot.features.combat.fights`` registers how."""
    raise NotImplementedError(type(card))


def _of_place(ctx: Context) -> FightCard | None:
    fights = ctx.work.all(FightCard).values()
    return next((each for each in fights if each.is_open and each.place == ctx.actor.place), None)


def _of_click(ctx: Context) -> FightCard | None:
    card = ctx.work.cards.get(ctx.click.card) if ctx.click else None
    return open_fight(ctx, card.of_fight) if card else None
