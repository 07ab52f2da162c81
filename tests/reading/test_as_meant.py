"""Words that would be uncovered, dropped or given to the wrong owner are kept, asked about or refused."""

import pytest

from bot.features.sheets.reader.pasted import read
from bot.features.sheets.reader.text.labels import PUBLIC
from tests.features.sheets.test_pasting import NUMBERS, paste, put_away
from tests.playing import refusal


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("roll", {"aptitude": "4D #je suis le ||tueur||"}),
        ("ask", {"aptitude": "agir", "note": "le ||tueur||"}),
        ("obscur spend", {"amount": 1, "reason": "le ||tueur||", "character": "Livia"}),
        ("note", {"text": "Une lettre", "title": "Le ||tueur||"}),
        ("loge settings", {"bond": "Unis par le ||tueur||"}),
    ],
)
async def test_a_spoiler_that_would_hide_nothing_is_refused(stage, ana, orator, command, options):
    assert "sous spoiler" in await refusal(stage, orator.slash(command, **options))


async def test_an_orators_own_note_may_hold_one(orator):
    assert "tueur" in await orator.slash("cast add", name="Olga", note="le ||tueur||")


@pytest.mark.parametrize(
    ("typed", "rolled"),
    [
        ("agir en secret", "Agir"),
        ("percevoir 2 secret", "Percevoir/2"),
        ("jet secret de percevoir", "Percevoir"),
        ("agir (secret) difficulty:2", "Agir/2"),
        ("4D secret #la cave", "la cave"),
    ],
)
async def test_a_roll_that_asks_for_a_secret_in_words(ana, ben, typed, rolled):
    assert (await ana.slash("roll", aptitude=typed)).refusal
    done = await ana.press("Appliquer secret:True")
    assert rolled in done and "jet secret" in done.public and "réussite" not in ben.sees().lower()


async def test_so_may_an_npc_unless_it_is_his_name(ana, orator):
    assert "Fort (4D)" in await orator.slash("npc", level="fort en secret", secret=True) and "PNJ" not in ana.sees()
    await orator.slash("cast add", name="Agent secret", level="fort")
    assert "Agent secret" in (await orator.slash("npc", level="Agent secret")).public


@pytest.mark.parametrize(
    ("text", "applied"),
    [
        ("to:Marc Le majordome ment", "to:Marc"),
        ("to:Marc, le majordome ment", "to:Marc"),
        ("Le majordome ment who:Marc", "to:Marc"),
    ],
)
async def test_an_addressee_costs_a_tap(ana, ben, orator, text, applied):
    await orator.slash("note", text=text)
    await orator.press(f"Appliquer {applied}")
    assert "e majordome ment" in await ben.press("Voir") and "majordome" not in ana.sees()


async def test_addressees_alone_are_no_text(stage, ana, ben, orator):
    assert "Il ne reste rien" in await refusal(stage, orator.slash("note", text="to:Marc et Livia"))


@pytest.mark.parametrize("option", ["private:True", "caché:oui"])
async def test_other_words_for_a_secret(ana, orator, option):
    assert "Note secrète" in await orator.slash("note", text=f"Le majordome ment {option}")
    assert "majordome" not in ana.sees()


@pytest.mark.parametrize("options", [{"aptitude": "agir · 4D"}, {"aptitude": "percevoir", "speciality": "écoute 3R"}])
async def test_figures_are_asked_about_wherever_they_stand(ana, options):
    assert "viennent de la feuille" in (await ana.slash("roll", **options)).refusal


async def test_an_npcs_name_takes_no_other_dice(stage, orator):
    await orator.slash("cast add", name="Ivan", level="fort")
    assert "fixe ses dés" in await refusal(stage, orator.slash("npc", level="Ivan 2D"))
    assert (await orator.slash("npc", level="Ivan 4D")).public


async def test_a_difficulty_in_words_and_a_speciality_after_its_aptitude(ana):
    assert "Agir/2" in (await ana.slash("roll", aptitude="agir difficulté deux")).public
    assert (await ana.slash("roll", aptitude="percevoir + écoute")).labels[:2] == ["Percevoir", "Écoute"]


@pytest.mark.parametrize(
    "typed",
    [
        "Ancora : sa famille : les filles de Marc",
        "Objectif :\n- Travail : évincer Marc\n- Famille : se venger de Marc",
        "Notes : divers\n  Situation : amante de Marc",
        "Atouts :\n- Momo (rue) 2R\n  Métier : receleur de Marc\n  Situation : en cavale",
        "Ce que les autres ignorent\nMétier : tueuse de Marc",
    ],
)
def test_a_public_label_under_a_secret_or_an_atout_is_not_the_characters(typed):
    found = read(f"Nom : Zoé\n{NUMBERS}\n{typed}")
    assert found.fields.keys() & set(PUBLIC) == {"name"}
    assert "Marc" in " ".join([*found.fields.values(), *found.unread])


async def test_a_list_gives_back_the_words_that_it_cannot_hold(stage):
    eve, piece = stage.member("eve"), "Momo (mécanique) 2R, me doit la vie depuis Alger"
    await paste(eve, f"Nom : Jo\n{NUMBERS}\n\nMes gens\n{piece}")
    placed, _, left = (await put_away(eve, piece, "atouts")).text.partition("À ranger")
    assert "Momo (mécanique) 2R" in placed and "« me doit la vie depuis Alger »" in left


async def test_a_second_paste_asks_before_it_gives_another_name(stage):
    eve = stage.member("eve")
    await paste(eve, f"Nom : Jeanne\n{NUMBERS}")
    assert "Création : Jeanne Morel" in await eve.fill("Coller une feuille", {"sheet": "Nom : Jeanne Morel\nImago : x"})
    assert "déjà saisi : Nom." in await eve.fill("Coller une feuille", {"sheet": "Nom : Momo\nMétier : receleur"})
