"""The fight that an action takes place in, and what the action uses of a Magister's tour there."""

from dataclasses import replace
from functools import singledispatch

from bot.model.cards import Card
from bot.model.fights import FightCard, open_fight
from bot.model.magister import Magister
from ordo_rules.errors import require
from ordo_rules.tours import Move

from .context import Context, Stale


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


def require_attempt(ctx: Context, magister: Magister) -> None:
    """Ruling: in a fight, a tour is one attempt of an agony."""
    if (fight := here(ctx)) and (seat := fight.present_seat(magister.id)):
        require(fight.can_throw(seat) or fight.beaten(ctx), "agony-next-tour", who=magister.who)


def occupy(ctx: Context, magister: Magister) -> None:
    """What the Magister has just done takes their tour, and they do not riposte."""
    if (fight := here(ctx)) and (seat := fight.present_seat(magister.id)):
        if fight.can_throw(seat):
            ctx.work.put(fight.with_move(Move.BUSY, seat))
        move_on(ctx, fight.id)


def notice_fall(ctx: Context, magister: Magister) -> None:
    """Someone who has just fallen by other means may be the last that the tour, or the fight, was waiting for."""
    fell = magister.sheet.vitals.conscious and not ctx.magisters[magister.id].sheet.vitals.conscious
    if fell and (fight := here(ctx)) and fight.seat_of(magister.id):
        move_on(ctx, fight.id)


def move_on(ctx: Context, fight: int) -> None:
    """The action keeps its verb, whatever exchanges it sets off."""
    if card := open_fight(ctx, fight):
        verb = ctx.journal.verb
        advance(card, ctx)
        ctx.journal.verb = verb


@singledispatch
def advance(card: Card, ctx: Context) -> None:
    """Take a fight as far as it goes without another answer. ``bot.game.fights`` registers how."""
    raise NotImplementedError(type(card))


def _of_place(ctx: Context) -> FightCard | None:
    fights = ctx.work.all(FightCard).values()
    return next((each for each in fights if each.is_open and each.place == ctx.actor.place), None)


def _of_click(ctx: Context) -> FightCard | None:
    card = ctx.work.cards.get(ctx.click.card) if ctx.click else None
    return open_fight(ctx, card.of_fight) if card else None
