"""Coller une feuille, /character import of text, and the reader behind them."""

import json
import random
import shutil
import subprocess
from dataclasses import replace
from io import BytesIO
from unittest.mock import AsyncMock

import pytest
from pypdf import PdfReader

from bot.game.sheets import draft_fields, sheet_file, sheet_text
from ordo_rules import creation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.errors import RuleError
from ordo_rules.weapons import WEAPONS

from ..stage import LIVIA, SAMPLES
from ..stage import sheet_file as attachment
from ..standin import text
from .playing import refusal

TEXTS = {file.name: file.read_text(encoding="utf-8") for file in sorted((SAMPLES / "text").iterdir())}
SHEET = sheet_file.read(json.dumps(LIVIA).encode())
NUMBERS = "\n".join(f"{each.label} {dice}" for each, dice in SHEET.aptitudes.items())
PLAYED = {
    "aptitudes": {"agir": 5},
    "specialities": [*LIVIA["specialities"], {"name": "Zone 51", "aptitude": "viser", "level": 2}],
    "atouts": [{"name": "Oncle Jean", "speciality": "Police des *mœurs*", "level": 2, "dormant": True}],
    "obscur": 3,
    "obscur_max": 8,
    "sang": 2,
    "sang_sacrificed": 1,
    "evolution": 7,
    "family": "Une famille, à définir",
    "situation": "Vit avec Anna. " + "Sa situation se complique, et son occupation aussi. " * 4 + "Fin",
    "weapon": "Pied-de-biche",
    "notes": "Une lampe, un rituel. " * 40 + "Assez pour une seconde page",
}
POPPLER = pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not installed")


def by_position(pdf):
    return subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True).stdout.decode()


def sorted_lists(sheet):
    return replace(sheet, specialities=tuple(sorted(sheet.specialities, key=lambda each: each.name)))


async def paste(player, pasted):
    await player.slash("character create")
    return await player.fill("Coller une feuille", {"sheet": pasted})


@pytest.mark.parametrize("name", TEXTS)
async def test_a_sheet_costs_one_command_two_taps_and_one_paste(stage, name):
    stage.run = AsyncMock(wraps=stage.run)
    eve = stage.member("eve")
    shown = (await paste(eve, TEXTS[name])).refusal
    assert "Non compris" not in shown and "À corriger" not in shown
    announced = await eve.press("Terminer")
    assert "Livia" in announced.public and "montre" not in announced.public
    assert stage.run.await_count == 4
    assert sorted_lists(await stage.sheet("Livia")) == sorted_lists(SHEET)


@pytest.mark.parametrize(
    ("filename", "content"),
    [
        ("Livia.CSV", TEXTS["rows.csv"].replace("\n", "\r\n").encode("cp1252")),
        ("livia.csv", TEXTS["columns.csv"].encode("utf-8-sig")),
        ("livia.txt", TEXTS["rows.csv"].replace(";", "\t").encode("utf-16")),
        ("livia.txt", TEXTS["lines.txt"].encode("cp1252")),
    ],
    ids=["semicolons", "commas", "tabs", "notepad"],
)
async def test_a_text_file_is_shown_as_a_draft_under_the_name_given(stage, ana, filename, content):
    assert "Écoute 2R" in (await ana.slash("character import", file=(filename, content), name="Nora")).refusal
    await ana.press("Terminer")
    assert sorted_lists(await stage.sheet("Nora")) == sorted_lists(replace(SHEET, name="Nora"))


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("source", ["markdown", "screen", "pdf", pytest.param("pdftotext", marks=POPPLER)])
async def test_the_bots_own_card_and_pdf_are_read_back(stage, orator, language, source):
    ana = await stage.player("ana", "Livia", **PLAYED)
    await orator.slash("loge settings", language=language)
    if source == "pdf":
        (pdf,) = (await ana.slash("character export", format="pdf")).files.values()
        copied = "\n".join(page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    elif source == "pdftotext":  # which goes by where the words are on the page, as some viewers do
        (pdf,) = (await ana.slash("character export", format="pdf")).files.values()
        copied = by_position(pdf)
    else:
        card = await ana.slash("character show")
        copied = text(card.message)
        if source == "screen":
            copied = "\n".join(line.lstrip("-# ") for line in copied.replace("**", "").replace("\\", "").splitlines())
    original = await stage.sheet("Livia")
    await orator.slash("loge settings", language="fr")
    await ana.slash("character edit")
    await ana.fill("Identité", {"name": "Ancienne"})
    await ana.press("Enregistrer")
    shown = await paste(ana, copied)
    assert "Non compris" not in shown and "Hors budget" in shown
    assert "budget" in (await ana.press("Terminer")).public
    assert sorted_lists(await stage.sheet("Livia")) == sorted_lists(original)


async def test_what_is_not_understood_is_shown_and_what_is_missing_takes_no_default(stage):
    eve = stage.member("eve")
    typed = NUMBERS.replace("Viser 3", "Visr 3") + "\nOccupation : Libraire\nObjetif : trahir\nAgir 4"
    shown = await paste(eve, typed)
    assert all(words in shown.text.partition("Non compris")[2] for words in ("Visr 3", "Objetif : trahir", "Agir 4"))
    assert "ne donne pas de nom" in shown and "Occupation : Libraire\n" in shown
    assert "Il manque l'Aptitude Viser" in await refusal(stage, eve.press("Terminer"))
    await eve.fill("Aptitudes 2/2", {"viser": "3"})
    await eve.press("Terminer")
    await eve.press("Confirmer")
    assert (await stage.sheet("eve")).aptitudes == SHEET.aptitudes


@pytest.mark.parametrize(
    ("typed", "fields", "unread"),
    [
        ("Imago : Peut agir 2 fois\nAgir 3 fois par nuit", {"imago": "Peut agir 2 fois\nAgir 3 fois par nuit"}, []),
        ("Agir\n\n3D\nViser\n4", {"agir": "3", "viser": "4"}, []),
        ("Agir 3+1\nViser 2,5\nForcer -1", {"agir": "3"}, ["+1", "Viser 2,5", "Forcer -1"]),
        ("Agir 3\nEscalade 1R\nViser 2\nArc 1R", {"specialities": "Escalade (Agir) 1R\nArc 1R"}, []),
        ("Atouts\nFamille (Police) 2R\n\nPage 1 sur 2", {"atouts": "Famille (Police) 2R"}, ["Page 1 sur 2"]),
        ("Campagne de Lyon\nLivia\nAgir 3", {"name": None}, ["Campagne de Lyon", "Livia"]),
        ("Campagne de Lyon\nFiche de Livia\nAgir 3", {"name": "Livia"}, ["Campagne de Lyon"]),
        ("Agir;3\nViser;2\nSituation;Seule;;à revoir", {"situation": "Seule"}, ["à revoir"]),
        ("Nom\tÂge\tAgir\tViser\nLivia\t32\t3\t4", {"name": "Livia", "viser": "4"}, ["Âge: 32"]),
        ("Nom\tLivia\tMarc\nAgir\t3\t4\nViser\t2\t2", {"name": "Livia", "agir": "3"}, ["Marc", "4", "2"]),
        ("Obscur 6/6 · Sang 0/6 · À l’agonie", {"sang": "0"}, ["À l’agonie"]),
        ("Nom\tAgir\tViser\nZoé\t3\t4\nTotal\t7", {"name": "Zoé", "viser": "4"}, ["Total 7"]),
        ("Nom;Agir;Viser\nZoé;3;4\n;;\nTOTAL :;3;4", {"name": "Zoé", "agir": "3"}, ["TOTAL :;3;4"]),
        ("Agir\t3\nSous-total\t3\nViser\t2\nForcer\t1", {"specialities": None}, ["Sous-total 3"]),
        ("Ma fiche ORDO\nAgir 3\nSpés : Écoute 2R", {"name": None, "specialities": "Écoute (Percevoir) 2R"}, []),
        ("Jeanne (journaliste)\nAgir 3", {"name": "Jeanne"}, ["(journaliste)"]),
        ("Lou. 3D agir, 4D viser", {"name": "Lou", "viser": "4"}, []),
        ("Portrait : https://example.org/nom:a.png", {"portrait": "https://example.org/nom:a.png"}, []),
    ],
)
def test_nothing_is_dropped_or_guessed(typed, fields, unread):
    pasted = sheet_text.read(typed)
    assert ({name: pasted.fields.get(name) for name in fields}, list(pasted.unread)) == (fields, unread)


def test_what_has_come_apart_in_an_older_pdfs_text_is_handed_back():
    pasted = sheet_text.read(
        "Feuille de Magister\nAptitudes\net Spécialités (D : dés, R : relances)\nPercevoir\nÉcoute\n\n5D\n2R\n\n"
        "Forcer 2D\nEscalade 1R\nViser\n\n3D\n\nMains nues\nZone 2"
    )
    assert pasted.fields["specialities"] == "Escalade (Forcer) 1R"
    assert {"Écoute", "2R", "Mains nues", "Zone 2"} <= set(pasted.unread)


def test_any_sheet_is_read_back_whatever_its_order_case_and_separators():
    chance = random.Random(1)
    for _ in range(150):
        sheet = creation.at_random("Nora", "Ami", lambda: chance.randint(1, 6))
        case, colon = chance.choice([str.upper, str.lower, str]), chance.choice([" ", ": ", " = ", " - "])
        parts = [f"{case(each.label)}{colon}{dice}{chance.choice(['', 'D'])}" for each, dice in sheet.aptitudes.items()]
        written = draft_fields.written(sheet)
        for label, name in (("Nom", "name"), ("Spécialités", "specialities"), ("Atouts", "atouts")):
            parts.append(f"{case(label)} : " + written[name].replace("\n", chance.choice([", ", "; ", "\n", " / "])))
        chance.shuffle(parts)
        typed = chance.choice(["\n", "\r\n\r\n", "; ", ", ", " | ", " · ", " / ", " "]).join(parts)
        pasted = sheet_text.read(typed)
        blank = replace(sheet, name="?", aptitudes=dict.fromkeys(Aptitude, 6), specialities=(), atouts=())
        assert (draft_fields.read(blank, pasted.fields).sheet, pasted.unread) == (sheet, ()), typed


def test_a_word_added_anywhere_is_kept_or_handed_back():
    chance = random.Random(2)
    for typed in TEXTS.values():
        gaps = [index for index, sign in enumerate(typed) if sign in " \n;,"]
        for gap in chance.sample(gaps, 40):
            changed = f"{typed[:gap]} zorglub{typed[gap:]}"
            try:
                pasted = sheet_text.read(changed)
            except RuleError:
                continue
            assert "zorglub" in " ".join([*pasted.fields.values(), *pasted.unread]), changed


async def test_a_paste_or_a_file_asks_before_it_replaces_what_was_typed(stage):
    eve = stage.member("eve")
    await eve.slash("character create", random=True)
    await eve.fill("Identité", {"occupation": "Libraire"})
    assert "déjà un brouillon" in await eve.slash("character import", file=("a.txt", TEXTS["lines.txt"].encode()))
    assert "déjà saisi : Occupation." in await eve.fill("Coller une feuille", {"sheet": TEXTS["lines.txt"]})
    assert "Libraire" in await eve.slash("character create")
    assert "Journaliste" in await eve.press("Confirmer")


async def test_a_file_that_cannot_be_imported_is_told_its_remedy(stage, ana):
    (pdf,) = (await ana.slash("character export", format="pdf")).files.items()
    for file, remedy in [
        (pdf, "Coller une feuille"),
        (("livia.xlsx", b"PK\x03\x04..."), "`.csv`"),
        (attachment("Livia"), "l'option `name`"),
        (("courses.txt", b"Du pain\nDu lait"), "Aucune feuille"),
        (("vide.csv", b"Nom,Agir,Viser,Atouts,Imago"), "Aucune feuille"),
        (("deux.csv", b"Nom,Agir,Viser\nAna,3,3\nBen,4,4"), "plusieurs noms"),
    ]:
        assert remedy in await refusal(stage, ana.slash("character import", file=file))
    assert "Nora" in (await ana.slash("character import", file=("livia.txt", attachment()[1]), name="Nora")).public


def test_a_json_sheet_may_name_its_schema_and_have_french_keys():
    french = json.dumps({"$schema": "sheet.schema.json"} | LIVIA)
    for key, word in {"name": "nom", "keywords": "Mots-clés", "specialities": "spécialités", "level": "niveau"}.items():
        french = french.replace(f'"{key}"', f'"{word}"')
    assert sheet_file.read(french.encode()) == SHEET
    with pytest.raises(RuleError, match="listed-twice"):
        sheet_file.read(json.dumps(LIVIA | {"nom": "Nora"}).encode())


async def test_a_player_sets_a_weapon_notes_and_a_portrait_which_the_file_keeps(stage, ana, ben):
    await ana.slash("character edit")
    for link in ("http://example.org/a.png", "https://moi/a.png", "https://a.org/a b", "https://a@b.org", "a.png"):
        await ana.fill("Arme et portrait", {"portrait": link})
        assert "https://" in await refusal(stage, ana.press("Enregistrer"))
    await ana.fill("Arme et portrait", {"weapon": "knife", "portrait": "<https://Exämple.org/Zoé|1.png?w=2#haut>"})
    await ana.fill("Secrets", {"notes": "Une lampe"})
    assert "lampe" not in (await ana.press("Enregistrer")).public
    sheet = await stage.sheet("Livia")
    assert (sheet.weapon, sheet.notes) == (WEAPONS["Couteau de cuisine"], "Une lampe")
    assert sheet.portrait == "https://xn--exmple-cua.org/Zo%C3%A9%7C1.png?w=2"
    (file,) = (await ana.slash("character export")).files.values()
    assert sheet_file.read(file) == sheet
    await ana.slash("character lend", member=ben)
    assert "lampe" in await ana.slash("character show")
    assert "lampe" not in await ben.slash("character show", character="Livia")


async def test_the_example_of_the_page_is_read_whole(stage):
    page = (SAMPLES.parents[1] / "docs" / "sheet-format.md").read_text(encoding="utf-8")
    eve = stage.member("eve")
    assert "⚠" not in await paste(eve, page.partition("```text")[2].partition("```")[0])
    await eve.press("Terminer")
    sheet = await stage.sheet("Éloïse")
    assert (len(sheet.specialities), len(sheet.atouts), sheet.weapon.dice, sheet.evolution) == (3, 2, 3, 5)


def test_an_older_pdfs_atouts_are_cut_only_where_the_cut_is_plain():
    heading = "Livia ORDO Feuille de Magister\nAtouts Un jet à 4D par séance : cochez l’Atout une fois sollicité.\n"
    pasted = sheet_text.read(heading + "Papa Bibliothèque 2R\nTante Anna Premiers secours 3R\nOncle Jean Police 1R")
    assert pasted.fields["atouts"].splitlines() == [
        "Papa (Bibliothèque) 2R",
        "Tante Anna (Premiers secours) 3R",
        "Oncle Jean Police 1R",
    ]
