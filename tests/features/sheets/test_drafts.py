"""A draft reads lists as they are meant, and never loses work: its author's, or play's."""

import pytest

from bot.features.sheets import sheet_lists
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Speciality
from ordo_rules.errors import RuleError
from tests.playing import refusal

from .test_creation import draft, prefilled

PAPA, ANNA = Atout("Papa", "Bibliothèque", 2), Atout("Anna", "Premiers secours", 3)


def read(field, typed):
    values = (item.value for item in sheet_lists.read(field, typed))
    return [each.code if isinstance(each, RuleError) else each for each in values]


@pytest.mark.parametrize(
    "typed",
    [
        "Papa (Bibliothèque) 2R, Anna (Premiers secours) 3R",
        "Papa (Bibliothèque 2R) et Anna (3R, Premiers secours)",
        "Papa (Bibliothèque)2R Anna 3r (Premiers secours).",
        "- Papa : Bibliothèque 2\n- Anna [Premiers secours] (3R)",
        "Papa, Bibliothèque, 2 ; Anna · Premiers secours 3 relances",
    ],
)
def test_atouts_are_read_as_meant(typed):
    assert read("atouts", typed) == [PAPA, ANNA]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Zone 51 (Connaître)", [Speciality("Zone 51", Aptitude.CONNAITRE, 1)]),
        ("Escalade (Agir)2R", [Speciality("Escalade", Aptitude.AGIR, 2)]),
        ("Impression 3D (craft) 1R", [Speciality("Impression 3D", Aptitude.SAVOIR_FAIRE, 1)]),
        ("Écoute 2 (Percevoir)", [Speciality("Écoute", Aptitude.PERCEVOIR, 2)]),
        (
            "Agir : Danse 1R, Viser : Arc 2R",
            [Speciality("Danse", Aptitude.AGIR, 1), Speciality("Arc", Aptitude.VISER, 2)],
        ),
        ("Escalade 2 (Agir)", [Speciality("Escalade", Aptitude.AGIR, 2)]),
        ("Escalade (Agir) 2R 3R", ["unread-specialities"]),
        ("Escalade (Agir) de nuit", ["unread-specialities"]),
    ],
)
def test_specialities_are_read_as_meant_or_refused(typed, meant):
    assert read("specialities", typed) == meant


@pytest.mark.parametrize(
    "typed", ["Papa, Anna (Droit)", "Jo (le Rat) Roy (Droit)", "Papa (Droit) 2R utile", "A (b (c)"]
)
def test_what_is_not_understood_never_becomes_part_of_a_name(typed):
    found = read("atouts", typed)
    assert any(isinstance(each, str) for each in found)
    assert {each.name for each in found if isinstance(each, Atout)} <= {"Papa", "Anna"}


@pytest.mark.parametrize("name", ["Papa, le vrai", "Jo (le Rat) 2R", 'Jo "le Rat"', "Dr. No - 2", "Contact 1", "A/B"])
def test_any_name_that_the_bot_writes_is_read_again(name):
    atout = Atout(name, name, 2)
    assert read("atouts", sheet_lists.write(atout)) == [atout]


async def test_a_new_speciality_is_accepted_as_its_refusal_advises(stage):
    ana = await stage.player("ana", "Livia", evolution=10)
    await ana.slash("evolve")
    for name, advice in [("Crochetage", "(Agir) 1R"), ("Crochetage (Agir) 2R", "commencent à 1R")]:
        assert advice in await refusal(stage, ana.fill("Nouvelle Spécialité…", {"name": name}))
    await ana.fill("Nouvelle Spécialité…", {"name": "Crochetage (Savoir-faire) 1R"})
    await ana.fill("Nouvelle Spécialité…", {"name": "Zone 51", "aptitude": "viser"})
    learnt = (await stage.sheet("Livia")).specialities[-2:]
    assert learnt == (Speciality("Crochetage", Aptitude.SAVOIR_FAIRE, 1), Speciality("Zone 51", Aptitude.VISER, 1))


async def test_au_hasard_and_abandonner_ask_before_they_drop_what_was_typed(stage):
    eve = stage.member("eve")
    await draft(eve)
    for asked in (eve.press("Au hasard"), eve.press("Abandonner"), eve.slash("character create", random=True)):
        assert "Confirmer" in (await asked).labels
    assert "Serrures 2R" in await eve.slash("character create")
    await eve.press("Au hasard")
    drawn = await eve.press("Confirmer")
    assert "Serrures" not in drawn and "Serrurière" in drawn
    assert "Confirmer" not in (await eve.press("Au hasard")).labels
    await eve.press("Abandonner")
    assert "abandonné" in await eve.press("Confirmer")
    assert "Serrurière" not in await eve.slash("character create")
    assert "abandonné" in await eve.press("Abandonner")


async def test_only_the_points_that_are_left_are_named(stage):
    eve = stage.member("eve")
    await draft(eve, atouts="Lou (Droit) 3R\nMax (Conduite) 1R")
    assert "Il reste à placer 1 point d'Atout." in await eve.press("Terminer")


@pytest.mark.parametrize("submitted_first", [True, False])
async def test_an_edit_saves_only_what_the_editor_changed(stage, orator, submitted_first):
    ana = await stage.player("ana", "Livia", evolution=10)

    async def play():
        await ana.slash("evolve")
        await ana.fill("Nouvelle Spécialité…", {"name": "Saut"})
        await ana.slash("sang wound", amount=2)

    await orator.slash("character edit", character="livia")
    lists, gauges = await orator.press("Spécialités"), await orator.press("Jauges")
    if not submitted_first:
        await play()
    edited = prefilled(lists)["specialities"].replace("Mains nues (Se battre) 1R", "Course 2R")
    await orator.submit(lists, {"specialities": edited})
    await orator.submit(gauges, {"obscur": "2"})
    if submitted_first:
        await play()
    assert (await orator.press("Enregistrer")).public
    sheet = await stage.sheet("Livia")
    assert [each.name for each in sheet.specialities] == ["Écoute", "Course", "Discrétion", "Actualité", "Saut"]
    assert (sheet.vitals.obscur, sheet.vitals.sang, sheet.evolution) == (2, 4, 5)


async def test_what_both_changed_is_named_before_it_is_saved(stage, ana, orator):
    await orator.slash("character edit", character="livia")
    await orator.fill("Atouts et secrets", {"atouts": "Papa (Bibliothèque) 3R\nAnna (Premiers secours) 3R"})
    gauges = await orator.press("Jauges")
    await ana.slash("sang wound", amount=2)
    await orator.slash("atout lose", name="papa", levels=1, character="livia")
    assert "Sang (désormais 4)" in await orator.submit(gauges, {"sang": "5"})
    asked = (await orator.press("Enregistrer")).refusal
    assert "Sang (désormais 4)" in asked and "Papa (Bibliothèque) 1R" in asked and "Anna" not in asked
    assert (await stage.vitals("Livia")).sang == 4
    await orator.press("Confirmer")
    sheet = await stage.sheet("Livia")
    assert (sheet.vitals.sang, sheet.atouts[0].level) == (5, 3)


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("atouts", "Lou (Droit) 3R\n||Marc (tueur) 2||"),
        ("atouts", "||Lou (Droit) 3R\nMarc (tueur) 2||"),
        ("atouts", "Lou (Droit) 3R, ~~Marc (tueur) 2~~"),
        ("specialities", "||Coup tueur (Forcer) 1||"),
        ("occupation", "Libraire ||et tueur||"),
        ("name", "Nora ||le tueur||"),
    ],
)
async def test_what_a_form_hides_in_a_public_field_is_not_published(stage, ana, field, typed):
    zoe = stage.member("zoe")
    assert "sous spoiler" in await draft(zoe, **{field: typed})
    assert "sous spoiler" in await refusal(stage, zoe.press("Terminer"))
    assert "tueur" not in ana.sees()
