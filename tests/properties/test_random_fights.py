"""Random play that is mostly fighting: the rules hold, every fight can go on, and all of it can be undone."""

from functools import partial

import pytest

from bot.core.actions import ACTIONS
from bot.ui.delivery import custom_ids

from ..stage import sheet_file
from ..standin import EPHEMERAL, text, walk
from .play import invariants
from .play.fight_invariants import fights_in
from .play.random_table import RandomTable
from .test_random_play import after_undo, reporting, unwind

VERBS = {verb for verb in ACTIONS if verb.startswith("fight-") and verb != "fight-open"} | {
    "stand",
    "arm",
    "aim",
    "stake",
}
QUICK = {"fight-strike", "fight-flee", "fight-take", "fight-all", "fight-close", "fight-add", "arm"}
MOVING = ("settle", "stand", "fight-strike", "fight-endure", "fight-next", "fight-dice")  # none is an order
MOVING += ("apply", "go-on", "yield", "strike", "peek", "cancel")  # on the other cards that a tour waits for
_BESIDE = {"sang wound": 1.5, "sang heal": 2, "sang aid": 1, "damage": 2, "undo": 3, "character delete": 0.2, "rest": 1}
_BESIDE |= {"fight show": 1, "fight end": 1}
FOES = [
    "5 Russe faible batte, Viktor fort",
    "6 faible",
    "Viktor fort poignard",
    "2 Garde moyen pistolet",
    "Ombre trop puissant",
]
_USUAL = {"fight-strike": 3, "settle": 6, "orator-panel": 4, "fight-end": 0.2}


def pressable(message):
    """Each button, and each option of the menu, as its verb, its component and what is picked there."""
    for control in (each for each in walk(message) if "custom_id" in each):
        for pick in [[each["value"]] for each in control.get("options", ())] or [[]]:
            named = custom_ids.read(custom_ids.unwrapped(control | {"values": pick})["custom_id"])
            yield named.verb, control["custom_id"], pick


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
        """Mostly from the fight's newest message, through whatever form or panel that opens."""
        public = (each for each in reversed(self.stage.dc.messages.values()) if not each["flags"] & EPHEMERAL)
        newest = next((each for each in public if "ordo:fight-enter" in str(each)), None)
        if not self.fight:
            await self._start()
            return
        if not newest or self.random.random() < 0.2:
            self._noted(await self.step())
            return
        awaited = [each for each in self.people if each.id in text(newest)] or self.people
        step = await self._tap(self.random.choice([*awaited * 3, *self.people]), newest)
        while step.result.labels and not ((step.entry and step.entry.story) or step.result.public):
            step = await self._tap(step.player, step.result.messages[-1])
        if self._forms and self.random.random() < 0.85:
            self._noted(await self._submit(*self._forms.pop()))

    async def _start(self):
        """Whoever is down or unarmed gives way to a fresh Magister. One of the three may come late."""
        for player in self.people[:3]:
            own = [each for each in self.state.records("character").values() if each.owner == int(player.id)]
            active = own and max(own, key=lambda each: (each.chosen, each.id)).sheet
            if not (active and active.weapon and active.vitals.conscious):
                recruit = sheet_file(f"Recrue {self.state.entries}", weapon=self.random.choice(["Pelle", "Pistolet"]))
                await self._typed(player, "character import", file=recruit)
        who = ", ".join(f"<@{each.id}>" for each in self.people[: self.random.choice([2, 3])])
        options = self.random.choice([{}, {}, {"surprise": "foes"}, {"surprise": "magisters"}, {"cover": 2}])
        await self._typed(self.orator, "fight start", foes=self.random.choice(FOES), who=who, **options)

    async def _typed(self, player, path, **options):
        return self._noted(await self.run(player, f"/{path} {{}}", partial(player.slash, path, **options)))

    async def _tap(self, player, message):
        offered = list(pressable(message))
        ((verb, control, pick),) = self.random.choices(offered, [_USUAL.get(each[0], 1) for each in offered])
        player = self.orator if verb == "orator-panel" else player
        press = partial(player.press, control, message, pick=pick)
        return self._noted(await self.run(player, f"{control} {pick}", press, verb))

    async def fell_all_elsewhere(self):
        """From another place, so that the fight is left waiting for nobody. Chance seldom does it."""
        away = self.orator.at(self.stage.dc.thread(self.stage.dc.home.channel))
        for fighter in self.fight.magisters.values():
            magister = self.state.records("character").get(fighter.who.id)
            if magister and magister.sheet.vitals.conscious:
                await self._typed(away, "sang wound", amount=6, character=magister.sheet.name)

    async def see_it_move_on(self):
        """From the newest message, with the buttons that players have, the tour ends."""
        began, shown = self.fight, None
        for _ in range(40):
            if shown is None:
                shown = (await self._typed(self.orator, "fight show")).result.messages[0]
            controls = {
                custom_ids.read(e["custom_id"]).verb: e for e in reversed(list(walk(shown))) if "custom_id" in e
            }
            verb = next(each for each in MOVING if each in controls)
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
        return _BESIDE.get(path, usual / 30)

    def _appeal(self, message, reader, control, verb):
        return super()._appeal(message, reader, control, verb) * (0.1 if verb == "fight-end" else 1)


@pytest.mark.parametrize("verbs", [QUICK, pytest.param(VERBS, marks=pytest.mark.stress)], ids=["quick", "every-verb"])
async def test_fights_keep_the_rules_always_go_on_and_can_be_undone_whole(stage, monkeypatch, verbs):
    table = await FightingTable(stage, monkeypatch, seed=7).sit()
    start, steps, moved = table.state, 0, 0
    with reporting(table):
        while (steps := steps + 1) < 200 or verbs - table.used:
            assert steps < 3000, f"never used: {verbs - table.used}"
            await table.play()
            if steps % 20 == 0 and table.fight:
                if "fight-next" in verbs - table.used:
                    await table.fell_all_elsewhere()
                await table.see_it_move_on()
                moved += 1
        await unwind(table, table.standing)
    assert moved > 3 and table.state.play == start.play
