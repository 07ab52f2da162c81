"""An undo neither lengthens nor revives a loan in silence."""

import pytest

from tests.features.dossier.test_what_players_keep import last_entry
from tests.playing import refusal


async def test_a_seance_is_not_undone_from_under_its_loan(stage, ana, ben, orator):
    await orator.slash("session start")
    second = await orator.slash("session start")
    if not second.public:
        await orator.confirm(second)
    start = await last_entry(stage)
    await ana.slash("character lend", member=ben)
    assert f"n° {start + 1}" in await refusal(stage, orator.slash("undo", entry=start))


@pytest.mark.parametrize("ending", ["seance", "return"])
async def test_a_loan_that_comes_back_over_a_note_is_asked_about(stage, ana, ben, orator, ending):
    await orator.slash("session start")
    await ana.slash("character lend", member=ben)
    await (orator.slash("session end") if ending == "seance" else ana.slash("character lend", member=ana))
    end = await last_entry(stage)
    await orator.slash("note", text="Le maire ment", to="Livia")
    asked = await orator.slash("undo", entry=end)
    assert "Le prêt reprendrait pour Livia" in asked.refusal
    assert "maire" not in await ben.slash("dossier")
    assert "Annulation" in await orator.confirm(asked)
