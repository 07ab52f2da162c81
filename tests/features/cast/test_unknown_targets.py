"""Harm names people to the table, so the Orator is asked first about an NPC whom nobody here knows."""

import pytest

HARMS = [
    ("damage", {"weapon": "2D", "target": "Zqviktor"}),
    ("damage", {"weapon": "2D", "target": "Marc, Zqviktor"}),
    ("damage", {"weapon": "2D", "target": "Marc", "attacker": "Zqviktor"}),
    ("sang wound", {"amount": 1, "character": "Marc, Zqviktor"}),
    ("hazard fall", {"metres": "4", "character": "Zqviktor"}),
]


@pytest.mark.parametrize(("command", "options"), HARMS)
async def test_the_name_waits_for_confirmer_and_only_the_first_time(ben, orator, command, options):
    await orator.slash("cast add", name="Zqviktor", level="fort")
    assert "Zqviktor" in (await orator.slash(command, **options)).refusal
    assert "Zq" not in ben.sees() and "Zq" not in await ben.slash("journal show")
    assert "Zqviktor" in (await orator.press("Confirmer")).public
    assert "Zqviktor" in (await orator.slash(command, **options)).public


@pytest.mark.parametrize("named", [{"target": "Zqviktor, Zqigor"}, {"target": "Zqigor", "attacker": "Zqviktor"}])
async def test_one_question_names_all_the_unknown(ben, orator, named):
    for name in ("Zqviktor", "Zqigor"):
        await orator.slash("cast add", name=name, level="fort")
    asked = (await orator.slash("damage", weapon="2D", **named)).refusal
    assert "Zqviktor" in asked and "Zqigor" in asked
    assert "Zqigor" in (await orator.press("Confirmer")).public
