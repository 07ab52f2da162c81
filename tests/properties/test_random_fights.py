"""Random play that is mostly fighting: the rules hold, every fight can go on, and all of it can be undone."""

from functools import partial

import pytest

from bot.game.shared.actions import ACTIONS
from bot.ui import custom_ids

from ..standin.reading import walk
from . import invariants
from .fight_invariants import fights_in
from .random_table import RandomTable
from .test_random_play import OVERTIME, after_undo, reporting, unwind

VERBS = {verb for verb in ACTIONS if verb.startswith("fight-")} | {"stand", "arm", "aim", "stake"}
COMMON = {"fight-start", "fight-strike", "fight-flee", "fight-all", "fight-close", "fight-add", "fight-take", "arm"}
MOVING = ("settle", "stand", "fight-strike", "fight-endure", "fight-next", "fight-dice")  # none is an order
_BESIDE = {"sang wound": 1.5, "sang heal": 2, "sang aid": 1, "damage": 1, "undo": 2, "character delete": 0.2, "rest": 1}


class FightingTable(RandomTable):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.standing, self.used = {}, set()

    @property
    def fight(self):
        return next((each for each in fights_in(self.state) if each.is_open), None)

    async def run(self, player, described, acting, control=None, **how):
        step = await super().run(player, described, acting, control, **how)
        for invariant in invariants.ALL:
            invariant(step)
        self.used.update(() if step.refusal else (control, described.split(" {")[0][1:].replace(" ", "-")))
        return step

    async def play(self):
        return self._noted(await self.step())

    async def see_it_move_on(self):
        """From the newest message, with the buttons that players have, the tour ends."""
        began, shown = self.fight, None
        for _ in range(40):
            if shown is None:
                step = await self.run(self.orator, "/fight show {}", partial(self.orator.slash, "fight show"))
                shown = step.result.messages[0]
            controls = {
                custom_ids.read(e["custom_id"]).verb: e for e in reversed(list(walk(shown))) if "custom_id" in e
            }
            verb = next((each for each in MOVING if each in controls), "apply")
            press = partial(self.orator.press, controls[verb]["custom_id"], shown)
            step = self._noted(await self.run(self.orator, controls[verb]["custom_id"], press, verb))
            if self.fight is None or self.fight.tour > began.tour:
                return
            shown = None if step.entry else step.result.messages[-1]
        raise AssertionError("no button moves the fight on")

    def _noted(self, step):
        if step.entry and step.entry.action in ("undo", "refuse"):
            self.standing = after_undo(self.standing, step)
        elif step.entry and step.entry.story:
            self.standing[step.entry.number] = step.before
        return step

    def _weight(self, path, usual):
        fights = {"fight start": 0.2 if self.fight else 12, "fight show": 6 * bool(self.fight), "fight end": 0.1}
        return (_BESIDE | fights | {"character import": usual / 2}).get(path, usual / 30)

    def _appeal(self, message, reader, control, verb):
        if verb in VERBS - self.used - {"fight-end"} and self._pressed[verb] < 12:
            return 1
        if verb in ("orator-panel", "fight-strike", "fight-form", "fight-order", "tactic-form"):
            return 0.2 if verb in ("fight-form", "orator-panel") else 0.1
        return super()._appeal(message, reader, control, verb) * (0.1 if verb == "fight-end" else 1)


@pytest.mark.parametrize(
    ("seed", "verbs"),
    [(7, COMMON), *(pytest.param(each, VERBS, marks=pytest.mark.stress) for each in range(400, 406))],
    ids=lambda each: each if isinstance(each, int) else "",
)
async def test_fights_keep_the_rules_always_go_on_and_can_be_undone_whole(stage, monkeypatch, seed, verbs):
    table = await FightingTable(stage, monkeypatch, seed).sit()
    start, steps, moved = table.state, 0, 0
    with reporting(table):
        while (steps := steps + 1) < 400 or verbs - table.used:
            assert steps < 400 + OVERTIME, f"never used: {verbs - table.used}"
            await table.play()
            if steps % 40 == 0 and table.fight:
                await table.see_it_move_on()
                moved += 1
        await unwind(table, table.standing)
    assert moved > 3 and table.state.play == start.play
