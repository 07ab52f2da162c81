"""A name that fits several, or just misses, costs a tap."""

import pytest

from bot import i18n
from bot.core.reading import names
from tests.docs.reference import every_command
from tests.properties.test_suggestions import least_options
from tests.stage import plain


@pytest.fixture
async def sisters(stage):
    return [await stage.player(user, name) for user, name in (("eve", "Jeanne Morel"), ("zoe", "Élise Morel"))]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("Feldman", ["Isaac Feldman"]),
        ("feldman ISAAC", ["Isaac Feldman"]),
        ("isaac", ["Isaac Feldman", "Isaac Stern"]),
        ("les Russes", ["Russe"]),
        ("chevaux", ["Cheval pâle"]),
        ("pale", ["Cheval pâle"]),
        ("gardes du corps", ["Garde du corps"]),
        ("du", []),
        ("Isaac Newton", []),
        ("Feldmann", []),
    ],
)
def test_which_names_fit(typed, found):
    cast = ["Isaac Feldman", "Isaac Stern", "Russe", "Vieux Russe", "Cheval pâle", "Garde du corps"]
    assert names.fitting(typed, cast) == found


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("Livia, Marc", ["Livia", "Marc"]),
        ("Livia et Marc", ["Livia", "Marc"]),
        ("Livia, Anet, AND Marc,", ["Livia", "Anet", "Marc"]),
        ("<@1> <@2> & Marc", ["<@1>", "<@2>", "Marc"]),
        ("Marc et tic et tac, Momo, le vieux", ["Marc", "tic et tac", "Momo, le vieux"]),
    ],
)
def test_a_list_is_cut_between_names_and_never_inside_one(typed, parts):
    assert names.split(typed, ["Tic et Tac", "Momo, le vieux"]) == parts


def test_a_refusal_never_suggests_what_was_typed():
    assert names.unknown("Livia, Marc", ["Livia", "Marc"], "character").code == "name-unknown"


async def test_a_word_that_fits_one_name_finds_it(stage, orator, sisters):
    assert "Élise Morel" in (await orator.slash("sang wound", amount=1, character="elise")).public


async def test_several_fits_are_asked_about_in_private_and_the_tap_outlives_a_restart(stage, orator, sisters):
    asked = await orator.slash("sang wound", amount=1, character="morel")
    assert "qui voulez-vous dire" in asked.refusal
    assert asked.labels == ["Élise Morel", "Jeanne Morel", "Annuler"]
    await stage.restart()
    assert "Élise Morel" in (await orator.press("Élise Morel")).public
    await orator.press_stale("Jeanne Morel")
    assert [(await stage.vitals(name)).sang for name in ("Jeanne Morel", "Élise Morel")] == [6, 5]


async def test_a_near_miss_waits_for_a_tap(stage, orator, ana):
    asked = await orator.slash("sang wound", amount=1, character="Lyvia")
    assert asked.labels == ["Livia", "Annuler"]
    assert "rien n'a changé" in await orator.press("Annuler")
    assert (await stage.vitals("Livia")).sang == 6


async def test_two_names_where_one_is_wanted_are_not_called_unknown(orator, ana, ben):
    asked = await orator.slash("roll", aptitude="agir", character="Livia, Marc")
    assert "introuvable" not in asked
    assert asked.labels == ["Livia", "Marc", "Annuler"]


async def test_a_command_that_only_looks_can_ask_too(orator, sisters):
    await orator.slash("odds", aptitude="viser", character="Morel")
    assert "Jeanne Morel" in (await orator.press("Jeanne Morel")).refusal.partition("\n")[2]


async def test_questions_follow_one_another_in_one_message(stage, orator, ana, sisters):
    first = await orator.slash("fight start", foes="Boris fort", who="Morel et Lyvia")
    second = await orator.press("Jeanne Morel")
    assert second.message["id"] == first.message["id"]
    fight = (await orator.press("Livia")).public
    assert "Jeanne Morel" in fight
    assert "Livia" in fight
    assert "Sans Élise Morel" in fight and fight.count("Élise") == 1


async def test_a_choice_does_not_stand_for_a_confirmation(stage, orator, sisters):
    await orator.slash("character delete", character="Morel")
    assert "Supprimer Jeanne Morel" in await orator.press("Jeanne Morel")
    await orator.press("Confirmer")
    assert "Jeanne" not in await orator.slash("character list")


NAMING = [
    (command, option.name)
    for command in every_command()
    for option in command.parameters
    if option.name in ("character", "against", "target", "who", "to", "patient")
    and command.qualified_name != "character offer"  # of the reserve
]


async def test_every_command_that_names_a_magister_can_be_run_again_from_its_question(stage, orator, ana, ben):
    for command, option in NAMING:
        options = await least_options(orator, command, ben) | {option: "Lyvia"}
        if command.qualified_name.startswith(("atout", "sang aid", "odds")):
            options = {"character": "Livia"} | options
        asked = await orator.slash(command.qualified_name, **options)
        assert "Livia" in asked.labels, (command.qualified_name, asked)
        answered = await orator.press("Livia")
        assert plain(i18n.text("fr", "refusal-unknown-button")) not in answered, command.qualified_name
        assert "Lyvia" not in answered, command.qualified_name
        if "n°" in answered.public:
            await orator.slash("undo")
