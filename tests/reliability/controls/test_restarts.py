"""Nothing that a player needs lives only in the bot's memory or in an embed."""

import time

import pytest

from tests.reliability.trials import journal
from tests.stage import reads
from tests.steps.controls import button
from tests.steps.found import CASES


@pytest.mark.parametrize("weeks", [0, 6])
async def test_field_report_button_dead_after_restart(stage, ana, monkeypatch, weeks):
    card = await ana.slash("roll", aptitude="percevoir", difficulty=2, dice=[1] * 5)
    reroll, clock = button(ana, "Écoute 2R"), time.time
    monkeypatch.setattr(time, "time", lambda: clock() + weeks * 7 * 86400)
    await stage.restart()
    await stage.run(reroll.use(), dice=[5, 5])
    await stage.run(reroll.use())
    assert "2/2" in reads(card.message)
    assert len(await journal(stage.store, "speciality")) == 1


async def test_field_report_button_dead_after_restart_in_the_middle_of_creation(stage, ana, ben, orator):
    open_form = await CASES["fill"](ana, ben, orator)
    await stage.restart()
    await stage.run(open_form.use())
    await stage.restart()
    assert "Zoé" in (await ana.press("Terminer")).public
    assert (await stage.sheet("Zoé")).vitals.conscious


async def test_field_report_embed_only_output(ana):
    card = await ana.slash("roll", aptitude="percevoir", difficulty=2, dice=[5, 5, 5, 1, 1])
    assert not card.message["embeds"]
    assert all(words in card.public for words in ("Livia", "Percevoir/2", "Réussite", "3/2"))
