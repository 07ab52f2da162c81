"""What other actions do to an open fight: an undo under an open form, a scenario's end, a roll or a note."""

import pytest

from tests.features.combat.fighting import buttons, newest, order, stored_fight
from tests.playing import refusal


async def test_an_open_form_reaches_no_newcomer_after_reinforcements_were_undone(stage, ana, orator):
    started = await orator.slash("fight start", foes="Viktor fort")
    await order(orator, "Renforts…", {"foes": "Boris faible"})
    await orator.press("Orator…", started.message)
    form = await orator.press("Couvert ou difficulté…")
    await orator.slash("undo")
    await order(orator, "Renforts…", {"foes": "Igor faible"})
    assert "a avancé" in await refusal(stage, orator.submit(form, {"fighters": ["Boris"], "cover": "3"}))
    assert [each.cover for each in (await stored_fight(stage)).npcs.values()] == [1, 1]


async def test_redoing_reinforcements_never_seats_someone_twice(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await order(orator, "Renforts…", {"foes": "2 Russe faible"})
    await orator.slash("undo")
    undo = len((await stage.stored())[2])
    await order(orator, "Renforts…", {"foes": "2 Russe faible"})
    await orator.slash("undo", entry=undo)
    assert len((await stored_fight(stage)).npcs) == 3


async def test_the_end_of_a_scenario_asks_before_it_heals_someone_in_a_fight(stage, ana, orator):
    await orator.slash("fight start", foes="Viktor fort")
    await orator.slash("sang wound", amount=2, character="Viktor")
    assert "efface les blessures subies par Viktor" in (await orator.slash("scenario end", points=2)).refusal
    assert [each.wounds for each in (await stored_fight(stage)).npcs.values()] == [2]
    await orator.press("Confirmer")
    assert [each.wounds for each in (await stored_fight(stage)).npcs.values()] == [0]


@pytest.mark.parametrize(("command", "options"), [("roll", {"aptitude": "agir"}), ("note", {"text": "Une sirène"})])
async def test_the_buttons_follow_a_roll_or_a_note_while_the_fight_lasts(stage, ana, orator, command, options):
    await orator.slash("fight start", foes="Viktor fort")
    await ana.slash(command, **options)
    assert "Frapper" in buttons(newest(stage))
    await orator.slash("fight end")
    assert len((await ana.slash(command, **options)).messages) == 1
