"""Seeded random play: the rules hold at every step, and all of it can be undone."""

from contextlib import contextmanager
from functools import partial
from itertools import count

import pytest

from . import invariants
from .random_table import RandomTable

DEEP = {
    *("agony", "endure", "dead", "unconscious", "aid", "apply", "longer", "rest"),
    *("exchange", "strike", "again", "conditions", "difficulty", "obscur", "speciality", "settle", "reveal", "answer"),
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
    standing, counter = {}, count()
    while (played := next(counter)) < steps or goals - set(table.reached):
        assert played < steps + OVERTIME, f"never reached: {goals - set(table.reached)}"
        step = await table.step()
        for invariant in invariants.ALL:
            invariant(step)
        if step.entry and step.entry.action in ("undo", "refuse"):
            undone = int(step.entry.story[0]["number"])
            standing = {number: state if number < undone else None for number, state in standing.items()}
            del standing[undone]
        elif step.entry and step.entry.story:
            standing[step.entry.number] = step.before
    return standing


async def unwind(table, standing):
    for number, before in reversed(standing.items()):
        step = await table.run(table.orator, "/undo", partial(table.orator.slash, "undo"))
        assert not step.refusal
        assert step.entry.story[0]["number"] == str(number)
        assert before is None or step.after.play == before.play


async def test_random_play_breaks_no_rule(stage, monkeypatch):
    table = await RandomTable(stage, monkeypatch, seed=1).sit()
    with reporting(table):
        await play(table, 1000, DEEP | {"undo", "refuse", "refused undo-blocked", "refused dead"})


async def test_any_sequence_undone_in_reverse_passes_through_every_earlier_state(stage, monkeypatch):
    table = await RandomTable(stage, monkeypatch, seed=2, undoing=False).sit()
    start = table.state
    with reporting(table):
        await unwind(table, await play(table, 700))
    assert table.state.play == start.play


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(100, 112))
async def test_a_long_campaign_breaks_no_rule_and_can_be_undone_whole(stage, monkeypatch, seed):
    table = await RandomTable(stage, monkeypatch, seed, undoing=seed % 3 > 0).sit()
    start = table.state
    with reporting(table):
        await unwind(table, await play(table, 1500))
    assert table.state.play == start.play
