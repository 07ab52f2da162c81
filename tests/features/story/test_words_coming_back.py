"""Seeded notes, corrections, withdrawals, undos and redos, by anyone: words come back only by their author's hand."""

import gzip
import random
import re

import pytest

from bot.ui.delivery.rate_limit import RateLimit
from tests.data.campaigns import exported
from tests.reliability.trials import journal
from tests.standin import choices

from .reading import chronicle

WORDS = re.compile(r"zq(?:ana|ben|olga)\d+")


async def act(dice, player, notes, words, entries):
    move = dice.choice(["note", "Corriger…", "Retirer", "undo", "undo", "undo"])
    offering = [each for each in notes if move in choices(each)]
    if move == "undo":
        await player.slash("undo", **({"entry": dice.randint(max(4, entries - 4), entries)} if entries > 3 else {}))
    elif not offering:
        notes.append((await player.slash("note", text=words)).message)
    elif not (shown := await player.press(move, dice.choice(offering))).text:
        await player.submit(shown, {"text": words})


@pytest.mark.parametrize("seed", [1, 2])
async def test_words_come_back_only_by_their_author(stage, ana, ben, orator, monkeypatch, seed):
    monkeypatch.setattr(RateLimit, "take", lambda *_: None)
    await orator.slash("loge orator", member=orator)
    dice, notes, before, returns = random.Random(seed), [], set(), 0
    taken_by = {}  # who last took each of the words away
    for step in range(400):
        player = dice.choice([ana, ben, orator])
        name = player.user.name
        await act(dice, player, notes, f"zq{name}{step}", len(await journal(stage.store)))
        standing = set(WORDS.findall(await chronicle(orator)))
        assert set(WORDS.findall(gzip.decompress(await exported(orator)).decode())) == standing
        for words in (standing - before) & taken_by.keys():
            returns += 1
            assert words.startswith(f"zq{name}") or (player is orator and taken_by[words] == (name, "undo"))
        taken_by |= dict.fromkeys(before - standing, (name, (await journal(stage.store))[-1].action))
        before = standing
        if step >= 40 and returns >= 3:
            return
    pytest.fail("too few words came back")
