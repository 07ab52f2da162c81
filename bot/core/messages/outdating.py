"""Which older messages an action has made untrue."""

from bot.core.context import Context
from bot.core.hooks import HOOKS
from bot.db.play.messages import Recorded
from bot.db.play.state import Key
from bot.db.play.store import Store
from bot.db.play.unit_of_work import UnitOfWork
from bot.model.cards import Card
from bot.model.loge_view import LogeView, is_out
from bot.model.magister import AtoutUse, Magister
from bot.model.storing import documents
from ordo_rules import obscur

from . import portraits

SETTLED = 200
"""How many of the latest settled cards are looked at too, after an action that may bear on them."""


async def outdated_messages(store: Store, ctx: Context) -> list[Recorded]:
    """Newest first, once the action is committed. The message that was clicked is left out if it was redrawn."""
    work = ctx.work
    if not (work.moved or work.originals or work.undone or ctx.out.outdated_cards):
        return []
    outdated = ctx.out.outdated_cards | _changed(work)
    for hooks in HOOKS:
        outdated |= await hooks.outdated_cards(ctx)
    outdated |= {each.id for each in await _within_reach(store, work) if _may_differ(each, work)}
    if faces := portraits.withdrawn(work):
        latest = await store.messages.latest_cards(work.loge.id, SETTLED)
        outdated |= {each.id for each in latest if portraits.may_show(documents.dump(each), faces)}
    if not outdated:
        return []
    redrawn = ctx.clicked_message if ctx.out.redrawn else None
    return [each for each in await store.messages.of(work.loge.id, outdated) if each.posted != redrawn]


def _changed(work: UnitOfWork) -> set[int]:
    """But for those that the action has just opened."""
    return {each.id for each in work.changed_cards() if work.originals["card", each.id] or each.number < work.number}


async def _within_reach(store: Store, work: UnitOfWork) -> list[Card]:
    """The cards that may show something that the action changed. A plain roll reaches none."""
    if work.moved or work.undone or any(_reaches_settled_cards(work, key) for key in work.originals):
        return [*work.cards.values(), *await store.messages.latest_cards(work.loge.id, SETTLED)]
    beyond_cards = any(kind != "card" for kind, _ in work.originals)
    if beyond_cards or any(each.of_fight or each.PERILOUS for each in work.changed_cards()):
        return [*work.cards.values()]
    return []


def _may_differ(card: Card, work: UnitOfWork) -> bool:
    """A Loge that has moved was deleted, or else imported, and then it has no message yet."""
    if card.number >= work.number:
        return False
    return work.moved or not card.states_its_facts or card.facts(work.state) != card.facts(work)


def _reaches_settled_cards(work: UnitOfWork, key: Key) -> bool:
    """A settled card keeps its past. Only the buttons that it still offers, and whom it mentions, can become untrue.

    Nothing is assumed of a subject's own kind of record.
    """
    (kind, number), before, after = key, work.originals[key], work.get(*key)
    if kind == "npc":
        return before is not None and is_out(work.state, number) != is_out(work, number)
    if kind == "character":
        return number < work.number and _standing(work.state, number) != _standing(work, number)
    if isinstance(record := before or after, Card) and record.states_its_facts:
        return before is not None and _is_open_fight(before) != _is_open_fight(after)  # a group goes with it
    return not isinstance(record, Magister | AtoutUse) and before != after


def _is_open_fight(card: object) -> bool:
    return isinstance(card, Card) and card.of_fight == card.id and card.pending and not card.cancelled


def _standing(view: LogeView, character: int) -> object:
    if (magister := view.magisters.get(character)) is None:
        return None
    sheet = magister.sheet
    offers = sheet.vitals.state, sheet.specialities, obscur.payable(sheet.vitals, 1)
    return sheet.name, offers, magister.player(view.loge)
