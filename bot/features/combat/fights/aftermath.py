"""What any action does to the fight that it bears on, whichever use case it comes from."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.views import CardView, Note, Notice
from bot.features.combat.records.fights import FightCard, TourCard, leader, open_fight
from bot.features.vitals.records import AgonyCard
from bot.model.awaiting import Peril
from bot.model.loge_view import LogeView
from bot.model.magister import Magister
from bot.model.phrases import term

from . import current

_BEARING = (FightCard, Peril, AgonyCard)


def move_on(ctx: Context) -> None:
    """Before the entry is made: the action may have been the last thing that the tour, or the fight, waited for.

    An undo only puts back. No dice are thrown within a secret, or within a change to the Loge such as a new séance.
    """
    if ctx.work.undone or not _bears_on_fights(ctx):
        return
    for card in ctx.work.changed_cards():
        if isinstance(card, Peril) and card.number == ctx.work.number and card.place is None:
            ctx.work.put(replace(card, place=ctx.actor.place or None))
    if ctx.journal.confidant is not None or ctx.loge != ctx.work.state.loge:
        return
    if (fight := current.here(ctx)) and _waiting(ctx.work.state, fight.id) != _waiting(ctx, fight.id):
        verb = ctx.journal.verb  # which the action keeps, whatever exchanges it sets off
        current.advance(fight, ctx)
        ctx.journal.verb = verb


def keep_last(ctx: Context) -> None:
    """Once the action's messages are known: if they bury the fight's buttons, a prompt brings those back."""
    if not (_bears_on_fights(ctx) or _buries_a_fight(ctx)):
        return
    _retire_prompts(ctx, of=None)
    if (fight := current.here(ctx)) is None:
        return
    public = [each for each in ctx.out.shown if not each.private]
    if not public:
        _acknowledge(ctx, fight)
    elif not _carries_buttons(ctx, fight, public[-1].view):
        if isinstance(public[-1].view, Notice) and _clicked_own_exchange(ctx, fight):
            ctx.out.shown.remove(public[-1])  # the exchange's card tells it, and the prompt what it did to the gauges
        _prompt(ctx, fight)


def _bears_on_fights(ctx: Context) -> bool:
    for key, before in ctx.work.originals.items():
        after = ctx.work.get(*key)
        if isinstance(after or before, _BEARING):
            return True
        if isinstance(before, Magister) and not (isinstance(after, Magister) and _same_gauges(before, after)):
            return True
    posted = (ctx.cards.get(each.view.card) for each in ctx.out.shown if isinstance(each.view, CardView))
    new_seance = ctx.loge.seance_start != ctx.work.state.loge.seance_start  # which closes undecided first aid
    return new_seance or bool(ctx.work.undone) or any(isinstance(each, _BEARING) for each in posted)


def _buries_a_fight(ctx: Context) -> bool:
    """A roll, a note or a line, posted where a fight is open. Only the cards that wait are looked at."""
    return bool(ctx.work.entry and current.here(ctx) and any(not each.private for each in ctx.out.shown))


def _same_gauges(before: Magister, after: Magister) -> bool:
    return before.sheet.vitals == after.sheet.vitals


def _waiting(view: LogeView, fight_id: int) -> object:
    fight = open_fight(view, fight_id)
    return fight and (fight.able(view), fight.to_act(view), fight.dues(view))


def _carries_buttons(ctx: Context, fight: FightCard, view: object) -> bool:
    return isinstance(view, CardView) and view.card in (fight.id, leader(ctx, fight.id))


def _clicked_own_exchange(ctx: Context, fight: FightCard) -> bool:
    card = ctx.cards.get(ctx.click.card) if ctx.click else None
    return card is not None and card.of_fight == fight.id and isinstance(card, Peril) and bool(ctx.clicked_seat)


def _prompt(ctx: Context, fight: FightCard) -> None:
    if ctx.work.entry is None:  # nothing will be stored
        ctx.out.show(CardView(fight.id))
        return
    _retire_prompts(ctx, of=fight.id)
    ctx.open(TourCard(id=ctx.work.new_id(TourCard), author=ctx.user, fight=fight.id, tour=fight.tour))


def _retire_prompts(ctx: Context, of: int | None) -> None:
    """Those of this fight, and those whose fight is no more."""
    for card in ctx.work.all(TourCard).values() if ctx.work.entry else ():
        if card.leading and not card.whole and (card.fight == of or not open_fight(ctx, card.fight)):
            ctx.work.put(replace(card, leading=False))


def _acknowledge(ctx: Context, fight: FightCard) -> None:
    """A choice that posts nothing says what it did, unless the message that was clicked now shows it."""
    if not (ctx.click and ctx.work.entry and ("card", fight.id) in ctx.work.originals) or ctx.out.shown:
        return
    if ctx.out.redrawn == Note(term("noted")):
        ctx.out.redrawn = Notice()
    elif ctx.clicked_message and _waiting(ctx.work.state, fight.id) == _waiting(ctx, fight.id):
        ctx.out.show_private(Notice())
