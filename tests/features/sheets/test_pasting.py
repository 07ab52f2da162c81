"""Coller une feuille, /character import of text, and what the draft then asks."""

import json
import re
from dataclasses import replace
from itertools import permutations
from unittest.mock import AsyncMock

import pytest

from bot.core.edits import fingerprint
from bot.features.sheets import sheet_file
from bot.features.sheets.reader.layout.figures import holds_figures
from bot.features.sheets.reader.pasted import read
from bot.features.sheets.reader.text.labels import PUBLIC
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Speciality
from ordo_rules.errors import RuleError
from ordo_rules.weapons import WEAPONS
from tests.features.sheets.naming import finish
from tests.playing import refusal
from tests.stage import LIVIA, SAMPLES
from tests.stage import sheet_file as attachment
from tests.standin import text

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
    assert "À ranger" not in shown and "À corriger" not in shown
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
        ("livia", TEXTS["lines.txt"].encode()),
        ("livia.v2", TEXTS["rows.csv"].encode()),
    ],
    ids=["semicolons", "commas", "tabs", "notepad", "no extension", "another extension"],
)
async def test_a_text_file_is_shown_as_a_draft_under_the_name_given(stage, ana, filename, content):
    assert "Écoute 2R" in (await ana.slash("character import", file=(filename, content), name="Nora")).refusal
    await ana.press("Terminer")
    assert sorted_lists(await stage.sheet("Nora")) == sorted_lists(replace(SHEET, name="Nora"))


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("source", ["markdown", "screen"])
async def test_the_bots_own_card_is_read_back(stage, orator, language, source):
    ana = await stage.player("ana", "Livia", **PLAYED)
    await orator.slash("loge settings", language=language)
    copied = text((await ana.details()).message)
    if source == "screen":
        copied = "\n".join(line.lstrip("-# ") for line in copied.replace("**", "").replace("\\", "").splitlines())
    original = await stage.sheet("Livia")
    await orator.slash("loge settings", language="fr")
    await ana.slash("character edit")
    await ana.fill("Identité", {"name": "Ancienne"})
    await ana.press("Enregistrer")
    shown = await paste(ana, copied)
    assert "À ranger" not in shown and "Hors budget" in shown
    assert "supposition" in await ana.press("Terminer")
    assert "budget" in (await ana.press("Confirmer")).public
    assert sorted_lists(await stage.sheet("Livia")) == sorted_lists(original)


async def test_what_is_not_understood_is_shown_and_what_is_missing_takes_no_default(stage):
    eve = stage.member("eve")
    shown = await paste(
        eve, NUMBERS.replace("Viser 3", "Œil 3 ou presque") + "\nOccupation : Libraire\nDessein : trahir\nAgir 4"
    )
    assert all(
        words in shown.text.partition("À ranger")[2] for words in ("Œil 3 ou presque", "Dessein : trahir", "Agir 4")
    )
    assert "ne donne pas de nom" in shown and "Occupation : Libraire\n" in shown
    assert "Il manque les Aptitudes Agir, Viser" in await refusal(stage, eve.press("Terminer"))


async def test_the_draft_shows_what_is_public_apart_from_what_is_secret(stage):
    shown = await paste(stage.member("eve"), f"Nom : Jeanne\nOccupation : libraire, objectif : tuer Marc\n{NUMBERS}")
    public, _, secret = shown.text.partition("Ce que la table verra")[2].partition("Secret : pour vous")
    assert "libraire" in public and "Marc" not in public and "tuer Marc" in secret


async def put_away(player, piece, place):
    return await player.fill("Ranger…", {"pieces": [fingerprint(piece)], "place": place})


async def test_pieces_are_put_away_with_taps_and_the_rest_goes_to_the_notes(stage):
    eve = stage.member("eve")
    long = "Passé : " + "une longue histoire " * 20 + "enfin"
    await paste(eve, f"Nom : Jeanne\n{NUMBERS.replace('Viser 3', 'Œil 3 ou presque')}\nGagne-pain : libraire\n{long}")
    shown = await eve.fill(
        "Coller une feuille", {"sheet": "Imago : voit\nMarottes : Crochetage 2\nGens : Momo (rue) 2\nYo"}
    )
    assert all(each in shown for each in ("Gagne-pain : libraire", long, "Crochetage 2"))
    assert "un seul passage" in await refusal(stage, put_away(eve, "Yo", "viser"))
    await put_away(eve, "Œil 3 ou presque", "viser")
    await put_away(eve, "Gagne-pain : libraire", "occupation")
    await put_away(eve, "Gens : Momo (rue) 2", "atouts")
    await put_away(eve, "Yo", "nowhere")
    assert "Précisez l'Aptitude pour Crochetage" in await put_away(eve, "Marottes : Crochetage 2", "specialities")
    await stage.restart()
    await eve.press("Savoir-faire")
    assert "Il reste à placer" in await eve.press("Terminer")
    assert "histoire" not in (await eve.press("Confirmer")).public
    sheet = await stage.sheet("Jeanne")
    assert (sheet.aptitudes, sheet.occupation, sheet.notes) == (SHEET.aptitudes, "libraire", long)
    assert sheet.specialities == (Speciality("Crochetage", Aptitude.SAVOIR_FAIRE, 2),)
    assert sheet.atouts == (Atout("Momo", "rue", 2),)


async def test_terminer_asks_about_figures_that_are_left_and_a_name_that_is_a_guess(stage):
    eve = stage.member("eve")
    typed = TEXTS["lines.txt"].replace("Nom : ", "") + "\nMarottes : crochetage 2"
    assert "supposition" in await paste(eve, typed)
    asked = (await eve.press("Terminer")).refusal
    assert "Livia n'est qu'une supposition" in asked and "crochetage 2" in asked
    assert "crochetage" not in (await eve.press("Confirmer")).public
    assert (await stage.sheet("Livia")).notes == "Marottes : crochetage 2"


async def test_leftovers_too_long_for_the_notes_are_never_cut(stage):
    eve, story = stage.member("eve"), "Passé : " + "long " * 300 + "fin"
    await paste(eve, f"{TEXTS['lines.txt']}\n{story}")
    assert "Ranger…" in await refusal(stage, eve.press("Terminer"))
    await put_away(eve, story, "nowhere")
    assert (await eve.press("Terminer")).public


@pytest.mark.parametrize("piece", ["Être au port à 20:30 sans faute", "Venger sa sœur : tuer Marc"])
async def test_a_text_that_is_put_away_keeps_the_words_before_its_colon(stage, piece):
    eve = stage.member("eve")
    await paste(eve, f"Nom : Jeanne\n{NUMBERS}\n\n{piece}")
    assert piece in (await put_away(eve, piece, "objective")).text.partition("Secret : pour vous")[2]


async def test_a_weapon_that_is_put_away_gives_its_dice_and_leaves_its_words(stage):
    eve, piece = stage.member("eve"), "Arme : katana (4D 1R)"
    await paste(eve, f"Nom : Jeanne\n{NUMBERS}\n{piece}")
    shown = await put_away(eve, piece, "weapon")
    assert "Arme : 4D 1R" in shown and "« katana »" in shown


async def test_a_guess_in_a_second_paste_does_not_replace_the_name(stage):
    eve = stage.member("eve")
    await paste(eve, f"Nom : Jeanne\n{NUMBERS}")
    shown = await eve.fill("Coller une feuille", {"sheet": "Deuxième Partie\nImago : voit"})
    assert "Création : Jeanne" in shown and "Deuxième Partie" in shown and "supposition" not in shown


@pytest.mark.parametrize(
    "table", ["Nom,Agir,Viser\nAna,3,3\nMarc Roy,4,5", "Nom\tAna\tMarc Roy\nAgir\t3\t4\nViser\t3\t5"]
)
async def test_a_table_of_several_characters_gives_the_one_named_or_asks(stage, table):
    eve, max_, zoe = map(stage.member, ("eve", "max", "zoe"))
    assert "Viser 5D" in await eve.slash("character import", file=("a.csv", table.encode()), name="Marc")
    assert {"Ana", "Marc Roy"} <= set((await max_.slash("character import", file=("a.csv", table.encode()))).labels)
    assert "Viser 3D" in await max_.press("Ana")
    assert "Lequel" in await paste(zoe, table)
    shown = await zoe.press("Marc Roy")
    assert "Création : Marc Roy" in shown and "Viser 5D" in shown


@pytest.mark.parametrize("reserve", [True, False])
async def test_two_names_are_two_drafts_and_two_sheets(stage, orator, reserve):
    cards = {}
    for name in ("Alpha", "Bravo"):
        cards[name] = (await orator.slash("character create", name=name, random=True, reserve=reserve)).message
        await orator.fill("Atouts et secrets", {"objective": f"But de {name}"})
    assert "But de Alpha" in await orator.slash("character create", name="alpha")
    await orator.slash("character create", name="Alpha")
    for card in cards.values():
        await finish(orator, message=card)
    for name in cards:
        assert f"But de {name}" in await orator.details(character=name)


async def test_a_paste_or_a_file_asks_before_it_replaces_what_was_typed(stage):
    eve = stage.member("eve")
    await eve.slash("character create", random=True)
    await eve.fill("Identité", {"occupation": "Libraire"})
    assert "déjà un brouillon" in await eve.slash("character import", file=("a.txt", TEXTS["lines.txt"].encode()))
    assert "déjà saisi : Occupation." in await eve.fill("Coller une feuille", {"sheet": TEXTS["lines.txt"]})
    assert "Libraire" in await eve.slash("character create")
    assert "Journaliste" in await eve.press("Confirmer")


async def test_a_second_paste_asks_before_it_replaces_the_lists(stage):
    eve = stage.member("eve")
    await paste(eve, f"Nom : Zoé\n{NUMBERS}\nSpécialités : Écoute 2R\nAtouts : Jo (Rue) 2R")
    asked = await eve.fill("Coller une feuille", {"sheet": "Spécialités : Saut 2R\nAtouts : Al (Droit) 3R"})
    assert "déjà saisi : Spécialités, Atouts." in asked
    assert "Écoute 2R" in await eve.slash("character create")


@pytest.mark.parametrize("filename", ["livia.json", "livia.md"])
@pytest.mark.parametrize(("fence", "encoding"), [("```json\r\n{}\r\n```\r\n", "utf-16"), ("```{}```", "utf-8-sig")])
async def test_json_may_stand_in_a_markdown_fence(stage, ana, filename, fence, encoding):
    await ana.slash(
        "character import", file=(filename, fence.format(json.dumps(LIVIA | {"name": "Nora"})).encode(encoding))
    )
    assert (await stage.sheet("Nora")).aptitudes == SHEET.aptitudes


async def test_json_that_is_pasted_in_a_fence_is_known_for_json(ana):
    await ana.slash("character create")
    pasted = await ana.fill("Coller une feuille", {"sheet": f"```json\n{json.dumps(LIVIA)}\n```"})
    assert "Ce texte est du JSON" in pasted.refusal


async def test_json_needs_no_extension(ana):
    assert "Nora" in (await ana.slash("character import", file=("livia", attachment()[1]), name="Nora")).public


async def test_a_file_that_cannot_be_imported_is_told_its_remedy(stage, ana):
    (pdf,) = (await ana.slash("character export", format="pdf")).files.items()
    for file, remedy in [
        (pdf, "JSON"),
        (("livia.xlsx", b"PK\x03\x04..."), "`.csv`"),
        (attachment("Livia"), "l'option `name`"),
        (("courses.txt", b"Du pain\nDu lait"), "Aucune feuille"),
        (("vide.csv", b"Nom,Agir,Viser,Objectif,Imago,Ancora"), "Aucune feuille"),
        (("livia.json", b"Nom : Ana"), "JSON valide"),
        (("livia", b'{"name": "Ana",}'), "JSON valide"),
        (("deux.txt", b"Nom : Ana\nAgir 3\nNom : Ben\nAgir 4"), "plusieurs noms"),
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
    assert "lampe" in await ana.details()
    assert "lampe" not in await ben.details(character="Livia")


async def test_the_example_of_the_page_is_read_whole(stage):
    page = (SAMPLES.parents[1] / "docs" / "sheet-format.md").read_text(encoding="utf-8")
    eve = stage.member("eve")
    assert "⚠" not in await paste(eve, page.partition("```text")[2].partition("```")[0])
    await eve.press("Terminer")
    sheet = await stage.sheet("Éloïse")
    assert (len(sheet.specialities), len(sheet.atouts), sheet.weapon.dice, sheet.evolution) == (3, 2, 3, 5)


@pytest.mark.parametrize(
    "secret",
    [
        "Objectif : venger sa grande\nfamille\nen tuant Marc",
        "Objectif : cacher sa vraie\noccupation : tuer Marc",
        "Objectif et situation : tuer Marc, mariée",
        "Objectif/Métier : tuer Marc / libraire",
        "Ancora : sa mère (nom : Anna, métier : avocate de Marc)",
        "Objectif : tuer un juge, métier : avocat de Marc",
        "Objectif : tuer un juge - Métier : avocat, Famille : Marc",
        "Objective: get a new Job: spy on Marc",
        "Notes : Elle ment. Situation : amante de Marc",
        "Agir 3. Objectif : tuer un juge, métier : avocat de Marc",
        "Agir 3, Objectif : « tuer un juge, Métier : avocat de Marc »",
    ],
)
async def test_a_public_label_within_a_secret_introduces_nothing(stage, secret):
    eve = stage.member("eve")
    assert "Marc" in (await paste(eve, f"Nom : Zoé\n{NUMBERS}\n{secret}\nMots-clés : rousse")).refusal
    fields = read(f"Nom : Zoé\n{secret}\nMots-clés : rousse").fields
    assert {name: fields[name] for name in PUBLIC if name in fields} == {"name": "Zoé", "keywords": "rousse"}


@pytest.mark.parametrize(
    ("typed", "occupation"),
    [
        ("Son but et sa situation : tuer Marc, mariée", None),
        ("Imago : voit\nSon but et sa situation : tuer Marc, mariée", None),
        ("Métier : libraire\nSon but et sa situation : tuer Marc, mariée", "libraire"),
        ("Partie secrète\nMétier : tueuse de Marc", None),
        ("Métier : libraire\n\n## Partie secrète\nSituation : amante de Marc", "libraire"),
        ("SECRET (MJ seulement)\nMétier : tueuse de Marc", None),
        ("--- GM only ---\nGoal: run\nJob: spy on Marc", None),
        ("Partie secrète\n\n| Champ | Valeur |\n|---|---|\n| Métier | tueuse de Marc |\n| Imago | voit |", None),
        ("Father's job: spy on Marc", None),
        ("Job: nurse, Father’s Job: spy on Marc", "nurse"),
        ("Job: nurse\nTarget family: Marc", "nurse"),
        ("Métier : libraire, obj. tuer Marc", "libraire"),
        ("Métier : infirmière (en secret, tueuse de Marc)", "infirmière"),
        ("Métier : infirmière, tueuse de Marc (secret)", "infirmière"),
        ("Métier : tueuse de Marc (secret)", None),
        ("Métier : libraire, but tuer Marc", "libraire"),
        ("Père : Paul, métier : espion de Marc", None),
        ("father job: spy on Marc", None),
        ("Sa sœur\nMétier : espionne de Marc", None),
        ("À ne pas montrer aux autres joueurs\nMétier : tueuse de Marc", None),
        ("Ce que je cache au groupe\nSituation : amante de Marc", None),
        *((f"{each}\nMétier : tueuse de Marc", None) for each in ("🔒", "--- 🔐 ---", "## 🤫", ":lock:", "🔒 Perso")),
        ("Secret pour le MJ : elle ment, Métier : tueuse de Marc", None),
        ("🔒 Métier : tueuse de Marc", None),
        ("Métier : tueuse de Marc 🔒", None),
        ("Métier\n🔒 tueuse de Marc", None),
        ("Métier : libraire\n🔒\nSituation : amante de Marc", "libraire"),
        ("🔒 Objectif : tuer Marc\nMétier : libraire", "libraire"),
        ("🔒 Objectif\ntuer Marc\n\nMétier : libraire", "libraire"),
        ("Objectif : tuer Marc | Métier : libraire", "libraire"),
        ("Famille : Roy, Objectif : tuer Marc, Métier : libraire", "libraire"),
        ("Entre nous\nMétier : tueuse de Marc", None),
        ("Job: nurse\n\nJust between us:\nSituation: in love with Marc", "nurse"),
        ("Objectif : tuer Marc\n\nDétails\nMétier : libraire", "libraire"),
        ("Job: nurse, secretly spying on Marc", "nurse"),
        ("Objectif :\ngarder le secret de Marc\nMétier : agent secret", "agent secret"),
    ],
)
def test_what_is_confided_or_is_anothers_is_kept_and_not_public(typed, occupation):
    found = read(f"Nom : Zoé\n{NUMBERS}\n{typed}")
    assert found.fields.get("occupation") == occupation
    assert not any("Marc" in found.fields.get(name, "") for name in PUBLIC)
    assert "Marc" in " ".join([*found.fields.values(), *found.unread])


@pytest.mark.parametrize(
    ("typed", "name", "left"),
    [
        *((each, each, ()) for each in ("Z3r0", "D4rk0", "H4ck3r", "Cyb3rw0lf", 'Jo "le rat"')),
        *((each, each, ()) for each in ("Mme la juge", "Monsieur le curé", "Col. Weiss", "sensei Ito")),
        ("Rico sells guns", "Rico", ("sells guns",)),
    ],
)
def test_an_atouts_name_is_whole_and_holds_no_clause(typed, name, left):
    found = read(f"Nom : Zoé\nAtouts : Lou (Droit) 2R, {typed} (Recel) 3R")
    assert (found.fields["atouts"], found.unread) == (f"Lou (Droit) 2R\n{name} (Recel) 3R", left)


def test_an_atout_is_left_over_rather_than_named_by_half_a_word():
    found = read("Nom : Zoé\nAtouts : Lou (Droit) 2R, Shadow4rk0 (Recel) 3R")
    assert (found.fields["atouts"], found.unread) == ("Lou (Droit) 2R", ("Shadow4rk0 (Recel) 3R",))


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("Forcer ~~4~~ 3", "forcer", "3"),
        ("Aptitudes : 4/3/4/2/5/3/3/3/4/4 (dans l’ordre du livre)", "percevoir", "5"),
        ("Objectif : fuir ancre : une clé", "ancora", "une clé"),
        ("Weapon: .38 revolver", "weapon", "Pistolet"),
        ("Imago : voit\nCoût : 1 Obscur", "imago", "voit\nCoût : 1 Obscur"),
    ],
)
def test_a_correction_an_order_a_calibre_and_a_cost_are_read(typed, field, value):
    assert read(f"Nom : Zoé\n{typed}").fields[field] == value


@pytest.mark.parametrize(
    ("label", "value"),
    [
        ("Imago\n", "Palais mental : elle revisite un lieu"),
        ("Imago : ", "Perte d’identité : on l’oublie"),
        ("Imago : ", "Dark power : he drains light"),
        ("imago : ", "vol de corps : il prend une place"),
        ("Objectif : ", "protéger ses amis : Léa et Tom"),
        ("objectif : ", "finir son histoire : tuer Marc"),
        ("Imago : ", "change la face d’une carte ou d’un dé"),
    ],
)
def test_an_everyday_word_does_not_cut_a_secret_short(label, value):
    found = read(f"Nom : Zoé\n{label}{value}")
    assert (list(found.fields.values()), found.unread) == (["Zoé", value], ())


@pytest.mark.parametrize(
    ("typed", "kept", "left"),
    [
        ("Métier : travailleur social : au foyer", "travailleur", "social : au foyer"),
        ("Imago : Death Note : she writes it down", "Death", "Note : she writes it down"),
    ],
)
def test_a_word_that_may_end_a_text_or_be_a_label_is_left_over(typed, kept, left):
    found = read(f"Nom : Zoé\n{typed}")
    assert (list(found.fields.values()), found.unread) == (["Zoé", kept], (left,))


@pytest.mark.parametrize("label", ["Armes", "Arme de service", "Service weapon"])
def test_a_weapons_label_opens_its_line_after_an_imago(label):
    assert read(f"Nom : Zoé\nImago : voit\n{label} : pistolet").fields["weapon"] == "Pistolet"


def test_a_sheet_may_put_a_middle_dot_after_each_label():
    typed = f"Nom : Zoé\nMétier : libraire\n{re.sub(r' (?=[0-9])', ' : ', NUMBERS)}"
    assert read(typed.replace(":", "·")) == read(typed)


@pytest.mark.parametrize("cell", ["tuer Jo, Métier : avocat de Marc", "Métier : tueuse de Marc", "ment\nJob: Marc"])
@pytest.mark.parametrize(
    "table",
    ['Nom,Zoé\nAgir,3\nNotes,"{}"\nFamille,Roy', 'Nom;Agir;Notes;Famille\nZoé;3;"{}";Roy'],
    ids=["rows", "columns"],
)
def test_a_secrets_cell_gives_nothing_to_a_public_field(table, cell):
    found = read(table.format(cell))
    assert {name: found.fields[name] for name in PUBLIC if name in found.fields} == {"name": "Zoé", "family": "Roy"}
    assert "Marc" in " ".join([*found.fields.values(), *found.unread])


def test_a_padlock_hides_its_column():
    found = read("Nom,Agir,Viser,Métier 🔒\nZoé,3,4,tueuse")
    assert "occupation" not in found.fields and "tueuse" in found.unread[0]


@pytest.mark.parametrize(
    ("piece", "asked"),
    [
        *((each, False) for each in ("ex-cop, 55, drinks", "27, courier", "après la séance 3", "fiche v2")),
        *((each, True) for each in ("27", "Flair, 4, Cran", "27, courier, Flair 4", "séance 3 : Flair 4", "Total 34")),
    ],
)
def test_an_age_or_a_versions_number_is_no_score(piece, asked):
    assert holds_figures(piece) is asked


async def test_two_atouts_of_one_name_are_told_to_take_two(stage):
    shown = await paste(stage.member("eve"), f"Nom : Zoé\n{NUMBERS}\nAtouts : Jo (Droit) 2R, Jo (Chimie) 3R")
    assert "donnez à chacun son propre nom" in shown.refusal


@pytest.mark.parametrize(
    ("table", "fields"),
    [
        ("Nom,Agir,Forcer,Viser,Notes\nZoé,3,2", {"name": "Zoé"}),
        ("Nom,Agir,Famille,Métier\nZoé,3,juge", {"name": "Zoé", "agir": "3"}),
        ("Nom,Agir,Situation,Métier\nZoé,3,mariée, mère,juge", {"name": "Zoé", "agir": "3"}),
        ("Métier,Objectif,Agir,Viser\ntuer Marc,3,2", {}),
        ("Nom,Agir,Atouts,Objectif\nZoé,3,Marc (traître) 2", {"name": "Zoé", "agir": "3"}),
        ("Nom,Métier,Agir,Imago,Ancora\nZoé,juge,3", {"name": "Zoé", "occupation": "juge", "agir": "3"}),
        ("Nom,Agir,Métier,,\nZoé,3,juge", {"name": "Zoé", "occupation": "juge", "agir": "3"}),
    ],
)
def test_a_row_of_another_length_gives_only_the_cells_that_fit_no_other_column(table, fields):
    found = read(f"Sang 6\n\n{table}")
    assert found.fields == fields | {"sang": "6"}
    kept = " ".join([*found.fields.values(), *found.unread])
    assert all(cell.strip() in kept for cell in table.splitlines()[1].split(","))


@pytest.mark.parametrize(
    ("opening", "guessed"),
    [
        ("Je m’appelle Zoé Roy", False),
        ("Who: Zoé Roy", False),
        ("Qui : Zoé Roy", False),
        ("Je m’appelle Camille Petit\nZoé Roy", True),
        ("Je m’appelle Camille, voici Zoé", True),
        ("Pour qui : Camille Petit", True),
    ],
)
def test_a_name_that_introduces_itself_is_a_guess_only_beside_another(opening, guessed):
    found = read(f"{opening}\n{NUMBERS}")
    assert found.guessed is guessed and (guessed or (found.fields["name"], found.unread) == ("Zoé Roy", ()))


@pytest.mark.parametrize("said", ["{} points left over", "{} points left over for Evolution", "Il me reste {} points"])
def test_spare_points_are_left_over_only_if_they_disagree(said):
    typed = f"Nom : Zoé\n{NUMBERS}\nSpés : Écoute 2R, Saut 1R, Course 1R\n{said}"
    assert read(typed.format(5)).unread == ()
    assert read(typed.format(10)).unread == (said.format(10),)


@pytest.mark.parametrize(
    ("typed", "left"),
    [("Weapon: .38 revolver", ()), ("Ancora : un cor\nLieu de l’Ancora : ici", ("Lieu de l’Ancora : ici",))],
)
def test_no_scrap_is_left_over(typed, left):
    assert read(f"Nom : Zoé\n{typed}").unread == left


@pytest.mark.parametrize(
    ("piece", "asked"),
    [
        *((each, False) for each in ("tenir une classe de 35", "a 26 year old artist", "lampe, 40 $", "draft 2", "0R")),
        *((each, True) for each in ("Expérience : 12", "ses points gagnés hier : 12", "Agir est monté à 7")),
    ],
)
def test_a_large_number_in_a_sentence_is_no_score(piece, asked):
    assert holds_figures(piece) is asked


@pytest.mark.parametrize(
    ("table", "fields"),
    [
        ("Atout,Spécialité,Niveau\nJo,Droit,2", {"atouts": "Jo (Droit) 2R"}),
        ("Nom,Spécialité,Niveau\nJo,Droit,2", {"atouts": "Jo (Droit) 2R"}),
        ("Aptitude,Base,Points,Total\nAgir,1,2,3\nViser,1,3,4", {"agir": "3", "viser": "4"}),
        (
            "Agir,Atout,Spécialité,Total\n3,Jo (Droit) 2R,Saut 1R,35",
            {"agir": "3", "atouts": "Jo (Droit) 2R", "specialities": "Saut (Agir) 1R"},
        ),
    ],
)
def test_the_order_of_a_tables_columns_changes_nothing(table, fields):
    rows = [each.split(",") for each in table.splitlines()]
    for order in permutations(range(len(rows[0]))):
        typed = "\n".join(",".join(row[at] for at in order) for row in rows)
        assert read(f"Sang 6\n\n{typed}").fields == fields | {"sang": "6"}, typed
