"""Figures, spoilers and wishes for secrecy are used, asked about or refused."""

import pytest

from bot.core.reading import notation, prose
from bot.features.sheets.reader import pasted
from ordo_rules.aptitudes import Aptitude
from ordo_rules.dice import Pool
from tests.playing import refusal
from tests.stage import sheet_file


@pytest.mark.parametrize(
    ("typed", "usual"),
    [("percevoir 4D", "Percevoir 5D"), ("Percevoir (2D)", "Percevoir 5D"), ("écoute 3R", "Écoute 5D")],
)
async def test_other_figures_than_the_sheets_are_asked_about(ana, typed, usual):
    asked = await ana.slash("roll", aptitude=typed)
    assert "viennent de la feuille" in asked.refusal and asked.labels[0].startswith(usual)
    await ana.press(asked.labels[0], dice=[4] * 5)
    assert "Livia · Percevoir" in ana.sees()


@pytest.mark.parametrize("against", [{}, {"against": "Livia"}], ids=["alone", "against"])
@pytest.mark.parametrize(
    ("typed", "who"),
    [("fort/2", ""), ("fort diff 2", ""), ("Viktor / 2", "Viktor · "), ("Agent 24/7/2", "Agent 24/7 · ")],
)
async def test_a_difficulty_may_follow_an_npcs_level_or_name(ana, orator, typed, who, against):
    for name in ("Viktor", "Agent 24/7"):
        await orator.slash("cast add", name=name, level="fort")
    rolled = (await orator.slash("npc", level=typed, **against)).public
    assert f"{who}Fort (4D){' · Se battre' if against else ''}/2\n" in rolled


@pytest.mark.parametrize("typed", ["Agent 24/7", "24/7", "Agent 24/7 · Fort (4D) · Sang 3/4"])
async def test_the_end_of_an_npcs_name_or_label_is_no_difficulty(orator, typed):
    await orator.slash("cast add", name="Agent 24/7", level="fort")
    await orator.slash("npc", level="Agent 24/7")
    assert "Agent 24/7 · Fort (4D)\n" in (await orator.slash("npc", level=typed)).public


async def test_an_npc_is_not_given_two_difficulties(stage, orator):
    assert "difficulté" in await refusal(stage, orator.slash("npc", level="fort/2", difficulty=3))


async def test_so_are_figures_where_there_is_no_sheet(ana, orator):
    assert "viennent de la feuille" in (await orator.slash("ask", aptitude="agir 4D")).refusal
    assert "viennent de la feuille" in (await orator.slash("npc", level="fort", aptitude="agir 2D")).refusal


@pytest.mark.parametrize(
    "typed", ["4 dés et 2 relances", "four dice, two rerolls", "4D+2R", "4d6 2r", "je lance 4D 2R", "roll 4D2R"]
)
def test_everyday_pools(typed):
    assert notation.pool(typed) == Pool(4, 2)


@pytest.mark.parametrize(
    "typed",
    ["perception diff 2", "jet de percevoir/2", "un test en percevoir difficulté de 2", "perception check diff 2"],
)
def test_everyday_subjects(typed):
    roll = notation.read_roll(typed, difficulty=None)
    assert (notation.named(roll.subject).aptitude, roll.difficulty) == (Aptitude.PERCEVOIR, 2)


async def test_either_name_is_offered(ana, ben, orator):
    asked = await orator.slash("obscur spend", amount=1, character="Livia ou Marc")
    assert asked.refusal and asked.labels[:2] == ["Livia", "Marc"]
    assert (await ana.slash("roll", aptitude="agir ou viser")).labels[:2] == ["Agir", "Viser"]


@pytest.mark.parametrize("option", ["secret:True", "secret : oui", "to:Marc", "to: Marc", "pour:Marc"])
async def test_a_line_that_asks_for_secrecy_waits(ana, ben, option):
    asked = await ana.slash("say", text=f"Je suis la tueuse {option}")
    assert "ne serait pas caché" in asked.refusal and "tueuse" not in ben.sees()
    await ana.press("Garder comme texte")
    assert "tueuse" in ben.sees()


@pytest.mark.parametrize("words", ["Voici mon secret : je mens", "Je suis pour : partons"])
async def test_a_sentence_is_not_such_a_wish(ana, ben, words):
    await ana.slash("say", text=words)
    assert words in ben.sees()


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("atout add", {"name": "Lou ||tueur||", "speciality": "Droit", "character": "Livia"}),
        ("atout add", {"name": "Lou", "speciality": "||tueur||", "character": "Livia"}),
        ("atout rename", {"name": "Papa", "new_name": "||tueur||", "character": "Livia"}),
        ("cast add", {"name": "||tueur||", "level": "fort"}),
        ("npc", {"level": "fort", "name": "Viktor ||tueur||"}),
        ("npc", {"level": "fort", "name": "||tueur||", "against": "Livia"}),
        ("fight start", {"foes": "||tueur|| fort"}),
        ("character import", {"file": sheet_file("Nora ||tueur||")}),
        ("character import", {"file": sheet_file("Nora", occupation="||tueur||")}),
        (
            "character import",
            {"file": sheet_file("Nora", atouts=[{"name": "||tueur||", "speciality": "X", "level": 1}])},
        ),
    ],
)
async def test_a_spoiler_in_a_name_is_refused(stage, ana, orator, command, options):
    assert "sous spoiler" in await refusal(stage, orator.slash(command, **options))
    assert "tueur" not in ana.sees()


def test_two_stray_bars_uncover_no_spoiler():
    assert "tueur" not in prose.plain("a || b, le ||tueur||, c || d")
    assert prose.plain("||a|| et || b ||, puis ||c||") == "▒▒▒ et ▒▒▒, puis ▒▒▒"


@pytest.mark.parametrize("heading", ["Secrets", "Partie secrète", "Pour le MJ", "Notes MJ"])
def test_figures_do_not_end_a_secret_heading(heading):
    fields = pasted.read(f"Nom : Jo\n{heading}\nAgir 3\nMétier : tueur").fields
    assert fields == {"name": "Jo"}
