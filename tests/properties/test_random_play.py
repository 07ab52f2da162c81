"""Seeded random play: the rules hold at every step, and all of it can be undone."""

from contextlib import contextmanager
from itertools import count

import pytest

from bot.core.undoing.undo_stories import follow_ups
from bot.model.journal import Audience

from ..reliability.trials import journal
from .play import invariants
from .play.closing_cards import ClosingCards
from .play.messages_in_step import WatchedTable

DEEP = {
    *("agony", "endure", "dead", "unconscious", "aid", "apply", "longer", "rest"),
    *("exchange", "again", "conditions", "difficulty", "obscur", "speciality", "settle", "reveal", "answer"),
    *("award", "raise", "finish", "delete", "lend", "atout-use", "session-start"),
}
OVERTIME = 2500


@contextmanager
def reporting(table):
    try:
        yield
    except Exception as error:
        error.add_note("\n".join(["The latest moves:", *table.trail]))
        raise


async def play(table, steps, goals=DEEP):
    """For so many steps, then until every goal is reached: a change in the bot sends a seed down another path.

    Gives the state before each action that still stands, or None once an undo has changed its past.
    """
    standing, counter, closing_cards = {}, count(), ClosingCards(table.stage)
    while (played := next(counter)) < steps or goals - set(table.reached):
        assert played < steps + OVERTIME, f"never reached: {goals - set(table.reached)}"
        table.wanted = goals - set(table.reached) if played > steps / 2 else set()
        step = await table.step()
        for invariant in invariants.ALL:
            invariant(step)
        await closing_cards.check(step)
        if any(number <= table.seated for number in step.undone):  # which is no part of this play, and so is put back
            await closing_cards.check(redone := await table.undo(entry=step.entry.number))
            assert redone.after.play == step.before.play
        elif step.entry and step.entry.action in ("undo", "refuse"):
            standing = after_undo(standing, step)
        elif step.entry and step.entry.story:
            standing[step.entry.number] = step.before
    return standing


def after_undo(standing, step):
    """A redo takes the undo's place, if that stood as the removal of a character."""
    action, entry = int(step.entry.story[0]["number"]), step.entry
    left = {number: state if number < action else None for number, state in standing.items()}
    if entry.story[0]["term"] == "entry-redone":
        back = dict.fromkeys([action, *follow_ups(entry)])
        return dict(sorted(({key: each for key, each in left.items() if key not in step.undone} | back).items()))
    for number in (action, *follow_ups(entry)):
        left.pop(number, None)  # an action that set the table is not among them
    return left | ({entry.number: None} if entry.undo_by else {})


async def unwind(table, standing):
    """A bare /undo passes over others' notes and secrets, and a correction is for its author to undo."""
    removed, entries = False, {each.number: each for each in await journal(table.stage.store)}
    people = {int(each.id): each for each in table.people}
    while standing:
        number, before = standing.popitem()
        entry = entries[number]
        if entry.action == "note-correct":
            step = await table.undo(people[entry.actor.id], entry=number)
        else:
            of_a_note = entry.action.startswith(("note", "say")) or entry.story[0]["term"] == "story-note"
            by_number = removed or entry.audience is Audience.SECRET or of_a_note
            step = await (table.undo(entry=number) if by_number else table.undo())
        removed = removed or step.entry.undo_by  # a character of long ago has left, which a bare /undo would take back
        assert not step.refusal
        assert number in step.undone
        assert before is None or step.after.play == before.play
        if step.entry.story[0]["term"] == "entry-redone":
            standing = after_undo(standing, step)


async def test_random_play_breaks_no_rule(stage, monkeypatch):
    table = await WatchedTable(stage, monkeypatch, seed=1, gated=True).sit()
    with reporting(table):
        await play(table, 1000, DEEP | {"undo", "refuse", "refused undo-blocked", "refused dead"})


async def test_any_sequence_undone_in_reverse_passes_through_every_earlier_state(stage, monkeypatch):
    table = await WatchedTable(stage, monkeypatch, seed=2, undoing=False).sit()
    table.bar("note-withdraw")  # an Orator's, of another's note, is for good
    start = table.state
    with reporting(table):
        await unwind(table, await play(table, 700))
    assert table.state.play == start.play


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(100, 114))
async def test_a_long_campaign_breaks_no_rule_and_can_be_undone_whole(stage, monkeypatch, seed):
    table = await WatchedTable(stage, monkeypatch, seed, undoing=seed % 3 > 0, gated=seed % 2 == 0).sit()
    table.bar("note-withdraw")
    start = table.state
    with reporting(table):
        await unwind(table, await play(table, 1500))
    assert table.state.play == start.play
