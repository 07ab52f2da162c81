"""Four players who tap at once and without pause, under Discord's rate limits, ten times faster than life."""

import asyncio

import pytest

from bot.ui.following import redraws
from tests.features.combat.fighting import buttons
from tests.properties.play.messages_in_step import ShownCards
from tests.properties.play.state import State

from ..stage import reads
from ..standin import DEADLINE

NAMES = ("Livia", "Marc", "Nour", "Sacha")


@pytest.mark.parametrize("age", [0, 3600], ids=["new cards", "old cards"])
async def test_no_answer_is_late_and_no_result_is_unseen(stage, orator, monkeypatch, caplog, age):
    dc, shown = stage.dc, ShownCards(stage, monkeypatch)
    players = [await stage.player(name.lower(), name, specialities=[]) for name in NAMES]
    board = (await orator.slash("loge show")).message
    await orator.press("Garder en direct")
    await orator.slash("fight start", foes="6 Russe moyen poing, Viktor fort poing")
    monkeypatch.setattr(redraws, "OLD_WINDOW", 0.6)
    dc.limit_rates(window=0.5)
    dc.advance(age)

    async def tap(player, label):
        offering = [each for each in dc.visible_to(player.user) if label in buttons(each)]
        if mine := [each for each in offering if label == "Frapper" or player.id in reads(each)]:
            await dc.click(player.user, mine[-1], label)

    for delay in (0.05, 0.01, 0.1, 0.02) * 3:
        dc.hold_next("callback", delay)
    for label in ("Frapper", "Valider") * 6:
        await asyncio.gather(*(tap(player, label) for player in players))
    await stage.bot.dispatcher.idle()

    assert all(reply.callback and reply.latency < DEADLINE for reply in dc.replies)
    assert "not delivered" not in caplog.text
    assert not dc.refused
    state = await State.of(stage)
    assert len(shown.cards) >= 12 and shown.cards == set(state.records("card"))
    await shown.check(state, every=True)
    for magister in state.records("character").values():
        assert f"Sang {magister.sheet.vitals.sang}/6" in reads(board).partition(f"\n{magister.sheet.name} ")[2][:70]
