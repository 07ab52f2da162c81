"""An Orator who types NPCs' names at random, and taps any answer, never loses or doubles one."""

from collections import Counter
from random import Random

import pytest

from bot.features.combat.records.fights import FightCard
from tests.properties.play.state import State

NAMES = ["Boris", "boris", "Borris", "Isaac Feldman", "Feldman", "Isaac Stern", "Russe", "Russes", "Russe 2"]
LEVELS = ["faible", "moyen", "fort"]
GOALS = {"Nouveau PNJ", "Le ramener blessé", "Le ramener guéri", "Tous"}
HEALING = ("sang heal", "scenario end", "Le ramener guéri")


def move(random):
    one, name = random.choice, random.choice(NAMES)
    foes = f"{one(['', '', '3 '])}{name} {one(LEVELS)} {one(['', 'poignard'])}, 2 Russe faible"
    return one(
        [
            *[("fight start", {"foes": foes})] * 3,
            *[("sang wound", {"amount": one([1, 6]), "character": f"{name} et {one(NAMES)}"})] * 3,
            ("fight end", {}),
            ("npc", {"level": one([*LEVELS, one(NAMES)]), "name": name, "secret": one([True, False])}),
            ("npc", {"level": name, "against": "Livia"}),
            ("sang heal", {"amount": 1, "character": name}),
            ("damage", {"weapon": "2D", "target": name}),
            ("hazard fire", {"size": "torche", "character": name}),
            ("cast add", {"name": name, "level": one(LEVELS)}),
        ]
    )


def check(before, after, steps):
    cast = after.records("npc")
    assert len({each.key for each in cast.values()}) == len(cast)
    for key, old in before.records("npc").items():
        assert cast[key].wounds >= old.wounds or any(each in HEALING for each in steps)
        assert cast[key].weapon or not old.weapon
        assert cast[key].wounds == old.wounds or not cast[key].is_model
    for fight in after.records("card").values():
        if isinstance(fight, FightCard) and fight.is_open:
            assert len({each.who.name.lower() for each in fight.seats.values()}) == len(fight.seats)
            assert all(each.wounds == cast[each.cast].wounds for each in fight.npcs.values() if each.cast)


@pytest.mark.parametrize("seed", [1, 2])
async def test_one_name_stays_one_npc(stage, ana, orator, seed):
    random, tapped = Random(seed), Counter()
    for _ in range(1500):
        before, (path, options) = await State.of(stage), move(random)
        result, steps = await orator.slash(path, **options), [path]
        while "Annuler" in result.labels and not result.public:
            assert (await State.of(stage)).play == before.play, "a question changed the game"
            steps.append("Confirmer" if "Confirmer" in result.labels else random.choice(result.labels[:-1]))
            result = await orator.press(steps[-1], result.message)
        tapped.update(goal for goal in GOALS for each in steps if each.startswith(goal))
        check(before, await State.of(stage), steps)
        if tapped.keys() == GOALS:
            return
    pytest.fail(f"only reached {tapped}")
