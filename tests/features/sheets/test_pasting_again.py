"""A further paste is a whole sheet that replaces the draft, a correction, or the next part of one text."""

import random

import pytest

from bot.features.sheets import pasting
from bot.features.sheets.drafting import pasted_parts
from bot.features.sheets.reader.pasted import read
from bot.features.sheets.reader.text.labels import LISTS
from bot.features.sheets.records import DraftCard
from ordo_rules.character import SECRET_TEXTS
from tests.features.sheets.naming import finish
from tests.features.sheets.test_pasting import paste, put_away

TEN = (
    "Agir 3, Connaître 4, Endurer 3, Forcer 2, Percevoir 4\n"
    "S’imposer 4, Savoir-faire 5, Se battre 3, Se contrôler 3, Viser 4"
)
ED = f"Nom : Ed\n{TEN}"


async def more(player, typed):
    return await player.fill("Coller une feuille", {"sheet": typed})


def public(shown):
    return shown.text.partition("Ce que la table verra")[2].partition("Secret : pour")[0].partition("À ranger")[0]


@pytest.mark.parametrize("start", [ED, TEN, ED.removesuffix(", Viser 4")])
@pytest.mark.parametrize(
    ("first", "second", "lost", "word"),
    [
        ("Occupation : espion\nObjectif : fuir", "Occupation : ||espion||\nObjectif : fuir", "Occupation", "espion"),
        ("Occupation : espion", "Imago : voit\nPartie secrète\nOccupation : espion", "Occupation", "espion"),
        ("Spécialités : Écoute 2R", "Spécialités : aucune\nImago : voit", "Spécialités", "Écoute"),
    ],
)
async def test_the_whole_sheet_again_replaces_the_draft(stage, start, first, second, lost, word):
    eve = stage.member("eve")
    await paste(eve, f"{start}\n{first}")
    assert f"déjà saisi : {lost}." in await more(eve, f"{start}\n{second}")
    await eve.press("Confirmer")
    assert word not in public(await eve.slash("character create"))


@pytest.mark.parametrize("name", ["Nom : Inès", "Inès"])
async def test_another_character_inherits_nothing(stage, name):
    eve = stage.member("eve")
    await paste(eve, f"Nom : Hugo\n{TEN}\nSang : 4\nÂge : trente\nAtouts : Jo (Rue) 2R\nObjectif : fuir")
    asked = await more(eve, f"{name}\n{TEN}")
    assert all(each in asked for each in ("Nom", "Objectif", "Atouts", "Sang", "le passage à ranger"))
    await eve.press("Confirmer")
    shown = await eve.slash("character create")
    assert "Création : Inès" in shown and not any(each in shown for each in ("Hugo", "fuir", "Jo", "trente", "Sang"))


@pytest.mark.parametrize("ending", ["## Ancora\nLucie Ferrand, sa fille", "Ancora :"])
@pytest.mark.parametrize("name", ["", "Nom : Lucie\n"])
async def test_a_heading_covers_the_next_paste(stage, ending, name):
    eve = stage.member("eve")
    await paste(eve, f"{ED}\n{ending}")
    await stage.restart()
    shown = await more(eve, f"{name}Occupation : institutrice\nSituation : vit cachée à Lyon")
    assert all(each in shown and each not in public(shown) for each in ("institutrice", "Lyon"))


@pytest.mark.parametrize(("typed", "now"), [("Occupation : juge", "Occupation : juge"), ("Agir 5", "Agir 5D")])
async def test_a_value_given_again_corrects_the_first(stage, typed, now):
    eve = stage.member("eve")
    await paste(eve, f"{ED}\nOccupation : pilote")
    assert "déjà saisi" in await more(eve, typed)
    await eve.press("Confirmer")
    await eve.slash("character create")
    shown = await more(eve, "Famille : Roy")
    assert now in public(shown) and "Roy" in public(shown) and "À ranger" not in shown


@pytest.mark.parametrize("label", ["", "Spécialités : "])
@pytest.mark.parametrize("answer", ["Ajouter", "Remplacer"])
async def test_a_list_may_go_on_in_the_next_paste(stage, label, answer):
    eve = stage.member("eve")
    await paste(eve, f"{ED}\nSpécialités : Écoute 2R")
    await more(eve, f"{label}Saut 1R")
    await eve.press(answer)
    shown = public(await eve.slash("character create"))
    assert "Saut" in shown and ("Écoute" in shown) is (answer == "Ajouter")


BLOCKS = (
    *("Occupation : pilote", "Situation : veuve", "Famille\nRoy", "Mots-clés : rousse", "Arme : couteau", "Sang : 4"),
    *("## Ancora\nLucie Ferrand, sa fille", "Imago :", "Objectif : fuir\nloin", "Partie secrète", "🔒", "(secret)"),
    *("Atouts :\nJo (Rue) 2R\nAl (Droit) 3R", "Spécialités :\nÉcoute 2R\nPoker (Agir) 1R", "Plus tard :\nSaut 1R"),
    *("Nom : Léa", "Sa sœur", "||Pacte\nDiscrétion 1R\nfin||", "Enfants : 2", ""),
)


class Agreeing:
    """A player who adds to every list."""

    def confirm(self, _question):
        raise AssertionError("nothing is given twice")

    def choose(self, _question, _options):
        return "add"


@pytest.mark.parametrize("seed", range(3))
def test_a_sheet_in_parts_places_no_more_than_it_would_whole(seed):
    chance = random.Random(seed)
    for _ in range(40):
        lines = "\n".join([ED, *chance.sample(BLOCKS, 6)]).splitlines()
        ends = [at for at, line in enumerate(lines) if not line.startswith("Nom")]  # which would ask to rename
        cuts = sorted(chance.sample(ends, chance.randint(1, 3)))
        parts = ["\n".join(lines[start:end]) for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        card, whole = DraftCard(id=1, author=1), read("\n".join(lines)).fields
        for part in parts:
            card = pasting.with_text(Agreeing(), card, part)
        assert pasted_parts.text_of(card) == "\n".join(lines)
        for name, value in card.fields.items():
            if name in LISTS:
                assert set(value.splitlines()) <= set(whole.get(name, "").splitlines()), parts
            elif name not in SECRET_TEXTS:
                assert value == whole.get(name, ""), parts


@pytest.mark.parametrize("piece", ["Permis moto : non", "Casier judiciaire : aucun"])
async def test_a_piece_keeps_a_label_that_is_not_its_fields(stage, piece):
    eve = stage.member("eve")
    await paste(eve, f"{ED}\n{piece}\nPartie secrète\nStatut : veuf")
    await put_away(eve, piece, "situation")
    assert f"Situation : {piece} veuf" in public(await put_away(eve, "Statut : veuf", "situation"))


@pytest.mark.parametrize(
    ("typed", "held"),
    [
        ("Spécialités : Écoute 2R\nEnfants : 2", "Écoute (Percevoir) 2R"),
        ("Enfants : 2\nSpécialités : Écoute 2R", "Écoute (Percevoir) 2R"),
        ("Enfants : 2\nÉtage : 2", None),
    ],
)
def test_an_unknown_label_with_a_figure_is_no_speciality(typed, held):
    found = read(f"{ED}\n{typed}")
    assert found.fields.get("specialities") == held and "Enfants : 2" in found.unread


def test_unless_the_whole_list_is_written_so():
    assert read(f"{ED}\nSpécialités :\nPoker : 2\nTarot : 1").fields["specialities"] == "Poker 2R\nTarot 1R"


async def test_a_file_over_a_guessed_name_leaves_nothing_over(stage):
    eve = stage.member("eve")
    for name in ("Jeanne Morel", "Nom : Jeanne Morel"):
        await eve.slash("character import", file=("a.txt", f"{name}\n{TEN}".encode()))
    await eve.press("Confirmer")
    assert "ranger" not in (await eve.slash("character create")).text.lower()


@pytest.mark.parametrize("typed", ["Occupation : pilote", "Spécialités : Écoute 2R"])
async def test_drawn_atouts_are_still_named_after_a_paste(stage, typed):
    eve = stage.member("eve")
    await eve.slash("character create", name="Yann", random=True)
    await more(eve, typed)
    await finish(eve)
    assert not any(each.name.startswith("Contact") for each in (await stage.sheet("Yann")).atouts)


async def test_a_paste_may_correct_a_text_and_add_to_a_list(stage):
    eve = stage.member("eve")
    await paste(eve, f"{ED}\nOccupation : pilote\nSpécialités : Écoute 2R")
    await more(eve, "Occupation : juge\nSpécialités : Saut 1R")
    await eve.press("Confirmer")
    await eve.press("Ajouter")
    shown = public(await eve.slash("character create"))
    assert all(each in shown for each in ("juge", "Écoute", "Saut"))


async def test_an_aptitude_below_a_list_is_a_correction(stage):
    eve = stage.member("eve")
    await paste(eve, f"{ED}\nSpécialités : Écoute 2R")
    assert "déjà saisi : Forcer." in await more(eve, "Forcer 3")


def test_an_added_item_replaces_its_namesake():
    card = DraftCard(id=1, author=1, fields={"specialities": "Écoute 2R\nSaut 1R"})
    assert pasted_parts.updated(card, "specialities", "Écoute 3R") == "Saut 1R\nÉcoute 3R"
