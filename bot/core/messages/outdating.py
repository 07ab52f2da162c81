"""Which older messages an action has made untrue."""

from bot.core.context import Context
from bot.db.play.messages import Recorded
from bot.db.play.store import Store
from bot.db.play.unit_of_work import UnitOfWork
from bot.features.combat.records.fights import FightCard, open_fight
from bot.features.story import closing_cards
from bot.features.vitals.records import AgonyCard
from bot.model.awaiting import Peril
from bot.model.cards import Card
from bot.model.loge_view import LogeView, is_out
from ordo_rules import obscur

SETTLED = 200
"""How many of the latest settled cards are looked at too, when the Loge or someone's standing changes."""


async def outdated_messages(store: Store, ctx: Context) -> list[Recorded]:
    """Newest first, once the action is committed. The message that was clicked is left out if it was redrawn."""
    work, before = ctx.work, ctx.work.state
    deleted = work.moved  # or else imported, and then it has no message yet
    if not (deleted or work.originals or work.undone or ctx.out.outdated_cards):
        return []
    outdated = ctx.out.outdated_cards | {
        each.id for each in work.changed_cards() if work.originals["card", each.id] or each.number < work.number
    }
    outdated |= await closing_cards.outdated(ctx)
    if deleted or any(kind != "card" for kind, _ in work.originals) or any(map(_bears_on_others, work.changed_cards())):
        cards = [*work.cards.values()]
        if deleted or _reaches_settled_cards(work):
            cards += await store.messages.latest_cards(work.loge.id, SETTLED)
        older = (each for each in cards if each.number < work.number)
        outdated |= {each.id for each in older if deleted or each.facts(before) != each.facts(work)}
    if not outdated:
        return []
    redrawn = ctx.clicked_message if ctx.out.redrawn else None
    return [each for each in await store.messages.of(work.loge.id, outdated) if each.posted != redrawn]


def _bears_on_others(card: Card) -> bool:
    """A fight shows what it waits for, and an agony the first aid that it waits for."""
    return bool(card.of_fight) or isinstance(card, Peril | AgonyCard)


def _reaches_settled_cards(work: UnitOfWork) -> bool:
    """A settled card keeps its past. Only the buttons that it still offers, and whom it mentions, can become untrue."""
    if work.loge != work.state.loge:
        return True
    known = (key for (kind, key), before in work.originals.items() if kind == "npc" and before)
    if any(is_out(work.state, key) != is_out(work, key) for key in known):
        return True
    fights = (each.id for each in work.originals.values() if isinstance(each, FightCard))
    if any(bool(open_fight(work.state, key)) != bool(open_fight(work, key)) for key in fights):  # a group goes with it
        return True
    older = (key for kind, key in work.originals if kind == "character" and key < work.number)
    return any(_standing(work.state, key) != _standing(work, key) for key in older)


def _standing(view: LogeView, character: int) -> object:
    if (magister := view.magisters.get(character)) is None:
        return None
    sheet = magister.sheet
    offers = sheet.vitals.state, sheet.specialities, obscur.payable(sheet.vitals, 1)
    return sheet.name, offers, magister.player(view.loge)
