"""Whatever random play leaves pending, an Orator can reach and finish it, by the controls that they are shown."""

from functools import partial

import pytest

from bot.features.board.waiting import show as waiting_list
from bot.features.combat.records.fights import FightCard
from bot.features.vitals.records import AgonyCard, aid_to
from bot.model.awaiting import dues
from bot.model.cards import Card

from ..standin.reading import field_name, walk
from ..standin.wire import Callback
from ..steps.found import FINISHING
from .play.fight_invariants import view_of
from .play.random_table import RandomTable
from .play.state import State
from .test_random_fights import FightingTable, pressable
from .test_random_play import reporting

_IN_PRIVATE = "Jouer en privé"
# What finishes a card or leads to what does, best first. Dropping it comes last.
_FINISHING = (
    "confirm",
    "settle",
    *FINISHING,
    "peek",
    "weapon-form",
    "fight-end",
    "ask-close",
    "cancel",
    "orator-panel",
)


def waiting(table):
    """By id. A fight comes last, since it may wait for the others."""
    found = sorted(dues(view_of(table.state)), key=lambda each: isinstance(each.card, FightCard))
    return {each.card.id: each.card for each in found}


async def _press(table, message, verb, control, pick):
    press = partial(table.orator.press, control, message, pick=pick)
    return await table.run(table.orator, f"{control} {pick}", press, verb)


async def _strike(table, shown):
    """The one form on the way: the first weapon, and the first target."""
    menus = (each for each in walk(shown.reply.callback["data"]) if "options" in each)
    values = {field_name(each): [each["options"][0]["value"]] for each in menus}
    return await table.run(table.orator, f"strike {values}", partial(table.orator.submit, shown, values), "strike")


async def _from_the_board(table, kind=Card):
    """Any of the waiting cards that the board lists, opened again: first aid before what waits for it."""
    board = await table.run(table.orator, "/loge show {}", partial(table.orator.slash, "loge show"))
    offered = {
        int(pick[0]): (message, verb, control, pick)
        for message in board.result.messages
        for verb, control, pick in pressable(message)
        if verb in ("reopen", waiting_list.verb) and pick
    }
    listed = [card for key, card in waiting(table).items() if key in offered and isinstance(card, kind)]
    assert listed, f"the board offers none of {list(waiting(table).values())}"
    view = view_of(table.state)
    aid = [due.card for card in listed for who in card.awaited(view) for due in aid_to(view, who.id)]
    card = next(each for each in (*aid, *listed) if each.id in offered)
    shown = (await _press(table, *offered[card.id])).result
    if _IN_PRIVATE in shown.labels:
        shown = (await table.run(table.orator, _IN_PRIVATE, partial(table.orator.press, _IN_PRIVATE))).result
    return card, shown


async def _advance(table, card, shown):
    """Press what its message offers, and what that opens, until something happens."""
    if isinstance(card, AgonyCard) and card.awaits_tour(view_of(table.state)):
        card, shown = await _from_the_board(table, FightCard)
    messages, tried = [each for each in shown.messages if f":{card.id}:" in str(each)], set()
    while True:
        offers = [(m, *each) for m in messages for each in pressable(m) if each[0] in _FINISHING]
        offers = [each for each in offers if (each[2], *each[3]) not in tried and not each[3]]
        assert offers, f"nothing finishes {card}: see FINISHING in tests/steps/README.md"
        offer = min(offers, key=lambda each: _FINISHING.index(each[1]))
        tried.add((offer[2], *offer[3]))
        step = await _press(table, *offer)
        if step.result.reply.callback["type"] == Callback.MODAL:
            step = await _strike(table, step.result)
        if step.refusal == "agony-next-tour":
            await _advance(table, *await _from_the_board(table, FightCard))
            return
        if step.entry and step.entry.story:
            return
        messages += step.result.messages


async def finish_everything(table):
    """Gives the kinds of card that were waiting."""
    kinds = {each.KIND for each in waiting(table).values()}
    for _ in range(150):
        if not waiting(table):
            return kinds
        await _advance(table, *await _from_the_board(table))
    raise AssertionError(f"still waiting: {list(waiting(table).values())}")


@pytest.mark.parametrize(
    ("kind", "goals"),
    [(RandomTable, {"fight", "ask", "damage", "hazard", "agony"}), (FightingTable, {"combat", "clash", "agony"})],
    ids=["gated play", "open fights"],
)
async def test_an_orator_can_finish_whatever_is_pending(stage, monkeypatch, kind, goals):
    table, finished, steps = await kind(stage, monkeypatch, seed=3, gated=kind is RandomTable).sit(), set(), 0
    with reporting(table):
        while (steps := steps + 1) < 120 or goals - finished:
            assert steps < 2500, f"never pending: {goals - finished}"
            await getattr(table, "play", table.step)()
            if steps % 40 == 0 or {each.KIND for each in waiting(table).values()} & (goals - finished):
                finished |= await finish_everything(table)


async def test_what_was_left_in_a_private_thread_is_finished_from_elsewhere(stage, monkeypatch):
    table = await RandomTable(stage, monkeypatch, seed=3).sit()
    ana, ben, _, orator = table.people
    aside = stage.dc.thread(stage.dc.home.channel, only=[ana.user, ben.user, orator.user])
    await orator.at(aside).slash("fight start", foes="Viktor fort", who="Livia")
    await orator.at(aside).slash("damage", weapon="poing", target="Livia", dice=[4])
    await ana.at(aside).slash("confront", opponent=ben, aptitude="se-battre")
    table.state = await State.of(stage)
    with reporting(table):
        assert await finish_everything(table) == {"combat", "damage", "fight"}
