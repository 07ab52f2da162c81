"""``/scenario import``: the preview, its taps, and Confirmer."""

import subprocess
import sys

import pytest
from sqlalchemy import delete

from bot.db import pictures, tables
from bot.features.scenarios import drafts, receiving
from ordo_rules.npcs import NpcLevel
from tests.picture_files import RED, colour_of, picture_file

from .files import CAVE, OURS
from .loge import JEANNE, WITH_PICTURE, cast, items, load, preview, upload


async def kept_files(stage):
    return (await stage.store.query(tables.pictures.select())).all()


async def test_one_command_and_one_tap_add_it_all_and_one_undo_takes_it_back(stage, orator, ana):
    await orator.slash("loge orator", member=orator)
    seen = ana.sees()
    shown = await preview(orator, WITH_PICTURE)
    assert "1 PNJ : Jeanne Aubry\n1 indice : Le billet\n1 lieu : La cour\n1 combat : Le guet-apens" in shown.refusal
    assert shown.labels == ["Confirmer", "Annuler"]
    assert await items(stage) == await cast(stage) == {}

    await stage.restart()
    assert "Éléments ajoutés : 5" in (await orator.press("Confirmer")).refusal
    found, (jeanne,) = await items(stage), (await cast(stage)).values()
    assert (jeanne.level, jeanne.weapon.name) == (NpcLevel.FAIBLE, "Matraque")
    assert [colour_of(each.data) for each in await kept_files(stage) if each.file == jeanne.image.file] == [RED]
    assert found["Jeanne Aubry"].players.text == "Gardienne, soixante ans."
    assert found["Le guet-apens"].foes.words == "2 Voyou faible batte, Jeanne Aubry"
    assert ana.sees() == seen
    assert "puits" not in (await ana.slash("journal show")).text + (await ana.slash("cast list")).text

    undone = await orator.slash("undo")
    assert undone.refusal
    assert await items(stage) == await cast(stage) == {}


async def test_a_player_cannot_import(stage, orator, ana):
    before = await stage.stored()
    assert "Orator" in (await preview(ana, WITH_PICTURE)).refusal
    assert (await stage.stored(), await kept_files(stage)) == (before, [])


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (("puits.pdf", b"%PDF-1.7"), "`.md`"),
        (("puits.zip", upload(WITH_PICTURE)[1][:-30]), "abîmé"),
        (upload(WITH_PICTURE | {"plan.png": JEANNE[:60]}), "plan"),
        (upload("## PNJ\n" + "".join(f"### Figurant {n}\n" for n in range(1001))), "PNJ"),
    ],
    ids=["pdf", "cut", "picture", "crowd"],
)
async def test_a_refusal_stores_nothing(stage, orator, file, words):
    before = await stage.stored()
    refused = await preview(orator, file)
    assert (words in refused.refusal, refused.labels) == (True, [])
    assert (await stage.stored(), await kept_files(stage)) == (before, [])


async def test_a_reading_that_takes_too_long_is_stopped(stage, orator, monkeypatch):
    monkeypatch.setattr(receiving._WORKER, "_timeout", 0.01)
    assert "trop de temps" in (await preview(orator, "## Titre\n[a](b) texte\n" * 4000)).refusal


def test_the_bot_itself_parses_nothing():
    started = "from bot import subjects; import sys; subjects.load_all(); sys.exit('markdown_it' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", started], check=False).returncode == 0


async def test_annuler_and_a_preview_that_waited_too_long_add_nothing(stage, orator):
    await preview(orator, CAVE)
    await orator.press("Annuler")
    await orator.press_stale("Confirmer")
    await preview(orator, CAVE)
    await stage.store.rewrite(None, lambda connection: connection.execute(delete(tables.pictures)))
    assert "relancez" in await orator.press("Confirmer")
    assert await items(stage) == {}


async def test_a_text_passes_when_the_quota_of_pictures_is_full(stage, orator, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_KEPT", 0)
    assert "Éléments ajoutés : 5" in await load(orator, CAVE)


async def test_the_quota_says_why_a_cancelled_preview_still_fills_it(orator, monkeypatch):
    monkeypatch.setattr(pictures, "MAX_KEPT", 1)
    await preview(orator, WITH_PICTURE)
    await orator.press("Annuler")
    refused = await orator.slash("note", text="Le plan", image=picture_file((0, 0, 0)))
    assert "non confirmé garde sa place une heure" in refused.refusal


async def test_quotes_of_any_other_file_are_for_players_only_if_chosen(stage, orator):
    text = "## La porte\nPiégée.\n> Elle grince."
    await load(orator, text)
    assert not (await items(stage))["La porte"].players
    assert "« Elle grince. »" in await preview(orator, text)
    assert "pour les joueurs" in await orator.press("Citations pour les joueurs")
    await orator.press("Confirmer")
    door = (await items(stage))["La porte"]
    assert (door.players.text, door.orators.text) == ("Elle grince.", "Piégée.")
    assert "Rien n'a changé" in await load(orator, text)


UNSURE = f"{OURS}# Le puits\n## PNJ\n### Ugo (faible ou moyen, taser)\n## Combats\n### La meute\n3 chiens, Boris fort"


async def test_taps_settle_a_level_and_foes(stage, orator):
    assert "2 à préciser" in await preview(orator, UNSURE)
    assert "1 à préciser" in await orator.press("Moyen (3D)")
    await orator.press("Adversaires : La meute")
    await orator.press("Faible (2D)")
    settled = await orator.press("Confirmer")
    assert ("préciser" in settled, "3 chien faible" in settled) == (False, True)
    await orator.confirm(settled)
    ugo = (await cast(stage))["Ugo"]
    assert (ugo.level, ugo.weapon.name) == (NpcLevel.MOYEN, "Taser")
    assert (await items(stage))["La meute"].foes.words == "3 chien faible, Boris fort"
    again = await preview(orator, UNSURE)
    assert again.labels == ["Confirmer", "Annuler"]
    assert "Rien n'a changé" in await orator.confirm(again)


async def test_what_is_left_unsure_is_not_guessed(stage, orator):
    await preview(orator, UNSURE)
    await orator.press("Confirmer")
    assert (await cast(stage))["Ugo"].level is None
    assert (await items(stage))["La meute"].foes.words == "3 chiens, Boris fort"


async def test_a_long_text_and_many_items_are_all_kept(stage, orator):
    stage.dc.patience = 60
    long = "\n\n".join(f"Paragraphe {n} de la lettre." for n in range(4000))
    await load(orator, f"## Lettre\n{long}\n" + "".join(f"## Note {n}\nTexte.\n" for n in range(1100)))
    found = await items(stage)
    assert (len(found), found["Lettre"].orators.text) == (1101, long)
    await orator.slash("undo")
    assert await items(stage) == {}


async def test_confirmer_reads_off_the_lock_and_again_if_the_loge_has_moved(stage, orator, monkeypatch):
    fetch, reads = drafts.fetch, []

    async def counted(ctx, name):
        reads.append(name)
        if len(reads) == 2:
            await stage.dc.slash(orator.user, "cast add", name="Ugo", sang=9)
        return await fetch(ctx, name)

    monkeypatch.setattr(drafts, "fetch", counted)
    await load(orator, CAVE)
    assert len(reads) == 1
    await load(orator, "## PNJ\n### Ugo (fort)")
    ugo = (await cast(stage))["Ugo"]
    assert (len(reads), ugo.level, ugo.sang) == (3, NpcLevel.FORT, 9)
