"""Every form: its id follows what it shows, and it saves only what its user changed."""

import inspect
import json
from dataclasses import replace

import pytest

from bot.core.actions import ACTIONS
from bot.core.edits import fingerprint
from tests.standin import Refused
from tests.standin.client import Client
from tests.standin.reading import field_name, walk
from tests.steps.controls import form
from tests.steps.found import CASES, REPEATABLE

SAVING = {verb: each for verb, each in ACTIONS.items() if each.button and each.writes}
FORMS = [verb for verb, each in SAVING.items() if "form" in inspect.signature(each.run).parameters]


def untouched(control):
    """The same form, sent as it opened. One that opens with a required field empty cannot be."""
    try:
        return replace(control, data=Client(control.player.user.place, None).submit(control.modal, {}))
    except Refused:
        return control


@pytest.mark.parametrize("verb", [verb for verb in FORMS if verb not in REPEATABLE])
async def test_a_form_left_open_reverts_nothing_even_after_a_restart(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    stem, _, mark = control.modal["custom_id"].partition("#")
    assert mark == fingerprint(json.dumps(control.modal | {"custom_id": stem}))
    before = await stage.stored()
    await stage.run(control.use())
    saved = await stage.stored()
    assert saved != before
    await stage.restart()
    await stage.run(untouched(control).use())
    assert (await stage.stored())[:2] == saved[:2]


@pytest.mark.parametrize("verb", FORMS)
async def test_a_form_opened_under_0_2_0_still_saves(stage, ana, ben, orator, verb):
    control = await CASES[verb](ana, ben, orator)
    control.data["custom_id"] = control.data["custom_id"].partition("#")[0] + ("_" + "0" * 25) * (verb == "fill")
    for each in walk(control.data):
        if "custom_id" in each:
            each["custom_id"] = field_name(each)
    before = await stage.stored()
    await stage.run(control.use())
    assert (await stage.stored())[:2] != before[:2]


async def test_a_phone_keeps_an_npcs_note_and_portrait(orator):
    await orator.slash("cast add", name="Boris", level="fort")
    await orator.fill("Modifier…", {"note": "Il ment", "portrait": "https://example.org/boris.png"})
    saved = await orator.fill("Modifier…", {"level": "faible"})
    assert "Il ment" in saved and "Faible" in saved and "boris.png" in json.dumps(saved.message)


async def test_a_refused_form_gives_its_longer_texts_back(orator):
    note = "Il ment sur la nuit du 12, et il a *la clef*"
    await orator.slash("cast add", name="Boris", level="fort")
    refused = await orator.fill("Modifier…", {"note": note, "portrait": "boris"})
    assert note in refused.refusal.replace("\\", "")
    late = await orator.press("Modifier…")
    await orator.slash("undo")
    assert "nuit du 12" in (await orator.submit(late, {"note": note})).refusal


async def test_an_order_that_comes_too_late_is_not_said_to_be_noted(ana, orator):
    await orator.slash("fight start", foes="Viktor fort, Igor fort")
    await orator.press("Orator…")
    late = await orator.press("Sortir ou ramener…")
    await orator.slash("damage", weapon="6D", target="Viktor", dice=[4] * 6)
    answer = (await orator.submit(late, {"out": "Viktor"})).refusal
    assert "n'a rien changé" in answer and "noté" not in answer


async def test_two_open_forms_each_save_their_own_field(stage, orator):
    await orator.slash("cast add", name="Boris", level="fort", note="Il ment", weapon="poignard")
    level, note = await form(orator, "Modifier…", {"level": "faible"}), await form(orator, "Modifier…", {"note": ""})
    await stage.run(level.use())
    saved = await stage.run(note.use())
    assert "Faible" in saved and "Poignard" in saved and "Il ment" not in saved


async def test_a_phone_corrects_a_note_back_to_its_first_words(ana):
    await ana.slash("note", text="La cave")
    await ana.fill("Corriger…", {"text": "Le grenier"})
    assert "Le grenier" in await ana.fill("Corriger…", {})
    assert "La cave" in await ana.fill("Corriger…", {"text": "La cave"})


@pytest.mark.parametrize(
    ("command", "options", "label", "field"),
    [("cast edit", {"name": "Boris"}, "Modifier…", "note"), ("session start", {}, "Leur lien…", "bond")],
)
async def test_a_form_asks_before_it_replaces_what_another_orator_wrote_meanwhile(
    stage, orator, command, options, label, field
):
    other = stage.member("omar", admin=True)
    for each in (orator, other):
        await orator.slash("loge orator", member=each)
    await orator.slash("cast add", name="Boris", level="fort")
    await other.slash(command, **options)
    late = await orator.press(label)
    await other.fill(label, {field: "Une dette"})
    assert "« Une dette »" in (await orator.submit(late, {field: "Un serment"})).refusal
    assert "Un serment" not in other.sees()
    await orator.press("Confirmer")
    assert "Un serment" in orator.sees() and "Une dette" not in orator.sees()


async def test_a_question_answered_too_late_gives_its_forms_texts_back(stage, orator):
    other, note = stage.member("omar", admin=True), "Un serment ancien, prêté sur le port"
    for each in (orator, other):
        await orator.slash("loge orator", member=each)
    await orator.slash("cast add", name="Boris", level="fort")
    late = await orator.press("Modifier…")
    await other.slash("cast edit", name="Boris")
    await other.fill("Modifier…", {"note": "Une dette"})
    await orator.submit(late, {"note": note})
    await other.fill("Modifier…", {"note": "Deux dettes"})
    answer = (await orator.press("Confirmer")).refusal
    assert "rien n'a été fait" in answer and note in answer


async def test_a_bond_whose_card_was_undone_is_given_back_and_not_saved(stage, orator):
    bond = "Un serment ancien, prêté sur le port"
    await orator.slash("session start")
    late = await orator.press("Leur lien…")
    await orator.slash("undo")
    before = await stage.stored()
    answer = await orator.submit(late, {"bond": bond})
    assert (await stage.stored())[1:] == before[1:]
    assert bond in answer and bond not in answer.public


async def test_a_list_left_open_keeps_a_purchase_though_its_draft_was_opened_again(stage, ana, orator):
    await orator.slash("scenario end", points=15)
    await ana.press("Points")
    await orator.slash("character edit", character="Livia")
    late = await orator.press("Spécialités")
    await ana.slash("evolve")
    await ana.fill("Nouvelle Spécialité…", {"name": "Saut"})
    await orator.slash("character edit", character="Livia")
    await orator.submit(late, {"specialities": "Course (Agir) 1R"})
    await orator.press("Enregistrer")
    assert {each.name for each in (await stage.sheet("Livia")).specialities} == {"Course", "Saut"}
