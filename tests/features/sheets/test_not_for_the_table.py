"""What is marked secret, is someone else's, or stands after an unknown label is left over."""

import json
from pathlib import Path

import pytest

from bot.core.edits import fingerprint
from bot.features.sheets import pasting, sheet_file
from bot.features.sheets.reader.pasted import read
from ordo_rules.errors import RuleError
from tests.features.sheets.test_remarks import SHEET, added
from tests.standin import text

DEVIL = "Le Diable (Occultisme) 3R"


@pytest.mark.parametrize(
    ("more", "word"),
    [
        (f"🔒 Atouts : {DEVIL}", "Diable"),
        (f"Partie secrète\nAtouts : {DEVIL}", "Diable"),
        (f"Partie secrète\n{DEVIL}\nPapa (Droit) 2R", "Diable"),
        (f"🔒 Atouts\n{DEVIL}", "Diable"),
        (f"Atouts :\n🔒 {DEVIL}", "Diable"),
        (f"Atouts : {DEVIL} 🔒", "Diable"),
        (f"Atouts : {DEVIL} (secret)", "Diable"),
        (f"Atouts : {DEVIL} (MJ seulement)", "Diable"),
        (f"Atouts : {DEVIL} (Atout secret)", "Diable"),
        (f"Atouts : {DEVIL}, ne pas dire aux autres", "Diable"),
        (f"Atouts : {DEVIL} — secret", "Diable"),
        (f"Atouts (secret) : {DEVIL}", "Diable"),
        (f"Atouts secrets : {DEVIL}, Papa (Droit) 2R", "Diable"),
        (f"Atouts secrets :\n{DEVIL}\nPapa (Droit) 2R", "Diable"),
        ("🔒 Spés : Discrétion 2R", "Discrétion"),
        ("Spés : Discrétion 2R (secret)", "Discrétion"),
        ("Partie secrète\nDiscrétion 2R", "Discrétion"),
        ("Arme : pistolet (secret)", "pistolet"),
        ("🔒 Obscur : 3", "Obscur"),
        ("Sang : 3 (secret)", "Sang"),
        ("Partie secrète\nSang : 3", "Sang"),
        (f"Atouts : {DEVIL}\n(secret)", "Diable"),
        ("Situation : veuve (ne pas dire aux autres qu'elle l'a tué)", "tué"),
        ("Situation : veuve (ne le dis pas aux autres)", "veuve"),
        ("<!-- Situation : taupe du Vatican -->", "taupe"),
        ("<!--\nSituation : taupe du Vatican\n-->", "taupe"),
        ("%% Situation : taupe du Vatican %%", "taupe"),
        (f"%%\nAtouts : {DEVIL}", "Diable"),
        ("## Ancora\n\nSituation : au cimetière de Loyasse", "Loyasse"),
        ("Ancora :\nSituation : au cimetière de Loyasse", "Loyasse"),
        ("Nom : Léa\nOccupation : étudiante", "étudiante"),
        ("Sang : ☒☒☐☐☐☐", "Sang"),
        ("Obscur : ☑☑☐☐☐☐", "Obscur"),
        ("À acheter plus tard : Discrétion 1R, Mains nues 1R", "Mains nues"),
    ],
)
def test_it_fills_nothing(more, word):
    fields, left = added(f"\n{more}")
    assert fields == {} and word in left


@pytest.mark.parametrize(
    ("more", "kept", "word"),
    [
        (
            "Ancora : sa fille Léa\nNom : Léa Morel\nOccupation : étudiante à Lyon\nSituation : cachée chez sa tante",
            {"ancora": "sa fille Léa"},
            "étudiante",
        ),
        ("Ancora : sa fille\nPrénom : Léa\nOccupation : étudiante", {"ancora": "sa fille"}, "Léa"),
        (
            "## Ancora\nDescription : une montre\nSituation : à Loyasse",
            {"ancora": "Description : une montre"},
            "Loyasse",
        ),
        ("Atouts :\nNom : Momo\nMétier : receleur\nSpécialité : Mécanique\nNiveau : 2", {}, "receleur"),
        ("Atout : Momo (Droit) 2R\nMétier : receleur", {"atouts": "Momo (Droit) 2R"}, "receleur"),
        ("Atout : Momo\nMétier : receleur\nSituation : en cavale", {}, "cavale"),
        ("Atouts :\nMomo (Droit) 2R\nMétier : receleur", {"atouts": "Momo (Droit) 2R"}, "receleur"),
        (f"Atouts : Papa (Droit) 2R\nPartie secrète\n{DEVIL}", {"atouts": "Papa (Droit) 2R"}, "Diable"),
        (f"Atouts :\nPapa (Droit) 2R\n{DEVIL} (secret)", {"atouts": "Papa (Droit) 2R"}, "Diable"),
        ("Situation : veuve <!-- taupe -->", {"situation": "veuve"}, "||taupe||"),
        ("## Ancora\nune montre\nSituation : à Loyasse", {"ancora": "une montre"}, "Loyasse"),
        ("Atouts : Papa (Droit) 2R\nEnvies : Jo (Rue) 1R, Al (Droit) 2R", {"atouts": "Papa (Droit) 2R"}, "Al"),
        ("Gagne-pain : libraire ||espionne||", {}, "libraire ||espionne||"),
        *(
            (f"Spés : Écoute 2R{later}", {"specialities": "Écoute (Percevoir) 2R"}, "Mains nues")
            for later in (
                "\nÀ acheter plus tard : Discrétion 1R, Mains nues 1R",
                "\nÀ acheter plus tard :\nDiscrétion 1R\nMains nues 1R",
                "\nEnvies : Discrétion 1R, Mains nues 1R",
                "\nWishlist :\n- Discrétion 1R\n- Mains nues 1R",
                ". Plus tard : Discrétion 1R, Mains nues 1R",
            )
        ),
        *(
            (
                f"Objectif : venger son père\n{header}\nImago : un loup",
                {"objective": "venger son père", "imago": "un loup"},
                "06",
            )
            for header in ("Camille — 12/03/2026 21:06", "Camille — Hier à 21:06", "Cam — Today at 9:06 PM")
        ),
        ("Occupation :\nCamille — Hier à 21:06", {}, "Camille"),
    ],
)
def test_only_the_magisters_own_part_is_placed(more, kept, word):
    fields, left = added(f"\n{more}")
    assert fields == kept and word in left


@pytest.mark.parametrize(
    ("label", "field", "value"),
    [
        ("Mots-clés", "keywords", "fait ce qu'il veut de ses journées"),
        ("Famille", "family", "des notables qu'elle veut fuir"),
        ("Keywords", "keywords", "does whatever he wants all day"),
        ("Situation", "situation", "sort quand elle veut"),
        ("Atouts", "atouts", "mon oncle et ma tante (Droit) 2R"),
        ("Atouts", "atouts", "mon oncle et sa femme (Droit) 2R"),
        ("Atouts", "atouts", "le chien de ma tante (Flair) 2R"),
        ("Atouts", "atouts", "Momo (Services secrets) 2R"),
    ],
)
def test_a_value_is_taken_whole(label, field, value):
    fields, left = added(f"\n{label} : {value}")
    assert {name: each.replace("“", "").replace("”", "") for name, each in fields.items()} == {field: value}
    assert not left


@pytest.mark.parametrize("atouts", ["Jo (Rue) 2R\n", "Jo (Rue) 2R, Al (Droit) 3R", "pas encore choisis", "aucun"])
def test_a_text_below_atouts_is_the_magisters_if_it_can_be_no_one_atouts(atouts):
    assert added(f"\nAtouts : {atouts}\nMétier : libraire")[0]["occupation"] == "libraire"


@pytest.mark.parametrize(
    "heading", ["Partie secrète", "Pour le MJ :", "Entre nous", "Partie secrète\nAptitudes", "Secrets\nImago : un loup"]
)
def test_aptitudes_and_the_lists_after_them_are_left_over_below_a_secret_heading(heading):
    found = read(f"Nom : Zoé\n{heading}\nAgir 3\nSpés : Saut 2R\nAtouts : {DEVIL}\nSang : 3")
    assert found.fields.keys() <= {"name", "imago"}
    assert all(word in " ".join(found.unread) for word in ("Agir 3", "Saut", "Diable", "Sang"))


def test_a_sheet_that_is_all_below_a_secret_heading_is_left_over_and_not_refused():
    found = read(f"CONFIDENTIEL\n{SHEET}")
    assert "agir" not in found.fields and "Agir 3" in found.unread


def test_a_few_aptitudes_do_not_end_the_secrets_of_an_earlier_paste():
    assert added(f"\nPartie secrète\nAgir 5\nAtouts : {DEVIL}")[0] == {}


@pytest.mark.parametrize("start", ["Nom : Lilith\nAgir 3", SHEET.partition("\n")[2], SHEET.replace("Zoé", "Lilith")])
async def test_nor_does_a_name_or_all_ten_unless_it_is_the_same_sheet_again(stage, start):
    eve = stage.member("eve")
    await eve.slash("character create")
    for part in (f"{SHEET}\nPartie secrète", f"{start.replace('Agir 3', 'Agir 5')}\nAtouts : {DEVIL}"):
        await eve.fill("Coller une feuille", {"sheet": part})
    await eve.press("Terminer")
    await eve.press("Confirmer")
    sheet = await stage.sheet("Zoé")
    assert not sheet.atouts and "Diable" in sheet.notes and "Agir 5" in sheet.notes


@pytest.mark.parametrize("above", ["@Orator tiens\nZoé", "Nom : Zoé\nPartie secrète\nImago : un loup\n\nAptitudes"])
def test_aptitudes_that_no_secret_heading_covers_are_placed(above):
    assert read(f"{above}\nAgir 3\nSpés : Saut 2R").fields.keys() >= {"agir", "specialities"}


@pytest.mark.parametrize("row", ["{}\nOccupation : {}", "{}\nOccupation;{};\nFamille;Roy;\nImago;un loup;"])
def test_a_terminals_colours_reach_no_field(row):
    coloured = row.format(SHEET.replace("3", "\x1b[1m3\x1b[m"), "\x1b[38;5;196mlibraire\x1b[0m\x1b[K")
    assert read(coloured) == read(row.format(SHEET, "libraire"))


def test_nor_do_they_in_a_json_file():
    sheet = json.loads((Path(__file__).parents[2] / "samples" / "livia.json").read_bytes())
    assert sheet_file.read(json.dumps(sheet | {"name": "\x1b[32mLivia\x1b[0m"}).encode()).name == "Livia"


@pytest.mark.parametrize("page", ["<!DOCTYPE html>\n{}", "<h1>Éloïse Cœur</h1><p>{}</p>"])
def test_a_web_page_is_refused_with_its_cause(page):
    with pytest.raises(RuleError, match="text-is-html"):
        pasting.receive("fiche.html", page.format(SHEET).encode())


@pytest.mark.parametrize("heading", ["Partie secrète", "🔒"])
async def test_a_secret_heading_covers_the_next_pastes_until_the_sheet_starts_again(stage, heading):
    eve = stage.member("eve")
    await eve.slash("character create")
    for part in (f"{SHEET}\n{heading}", "Occupation : tueuse", "Famille : Borgia\nImago : un loup"):
        shown = await eve.fill("Coller une feuille", {"sheet": part})
    placed, _, left = shown.text.partition("À ranger")
    assert "un loup" in placed and all(each in left and each not in placed for each in ("tueuse", "Borgia"))
    assert "Imago" in await eve.fill("Coller une feuille", {"sheet": f"{SHEET}\nSituation : veuve"})
    await eve.press("Confirmer")
    await eve.slash("character create")
    await eve.press("Terminer")
    await eve.press("Confirmer")
    sheet = await stage.sheet("Zoé")
    assert (sheet.occupation, sheet.family, sheet.imago, sheet.situation) == ("", "", "", "veuve")
    assert not sheet.notes


@pytest.mark.parametrize(
    ("line", "place"),
    [
        ("Gagne-pain : libraire ||espionne||", "occupation"),
        ("||Gagne-pain : espionne||", "occupation"),
        (f"||Pacte : {DEVIL}||", "atouts"),
        ("||Outil : pistolet||", "weapon"),
    ],
)
async def test_a_spoiler_that_is_put_into_a_public_field_must_be_corrected(stage, line, place):
    eve = stage.member("eve")
    await eve.slash("character create")
    await eve.fill("Coller une feuille", {"sheet": f"{SHEET}\n{line}"})
    (piece,) = read(f"{SHEET}\n{line}").unread
    await eve.fill("Ranger…", {"pieces": [fingerprint(piece)], "place": place})
    assert "sous spoiler" in (await eve.press("Terminer")).refusal


@pytest.mark.parametrize("atouts", [[], [{"name": "Jo", "speciality": "Droit", "level": 2}]])
async def test_the_texts_below_the_atouts_of_the_bots_card_are_the_magisters(stage, atouts):
    ana = await stage.player("ana", "Livia", atouts=atouts, weapon="")
    assert read(text((await ana.details()).message)).fields["occupation"] == "Journaliste"
