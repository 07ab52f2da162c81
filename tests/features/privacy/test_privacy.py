"""/privacy export and /privacy erase. All that is Zoe's holds the marker "zqx"."""

import json

import pytest
from sqlalchemy.exc import OperationalError

from bot.db.engine import sqlite_file
from bot.features.privacy import erasure
from tests.data.campaigns import FIGHT, bring, everything, exported, lines_of, newcomer
from tests.databases import execute
from tests.playing import erase
from tests.properties.play.random_table import RandomTable
from tests.stage import sheet_file

TEXTS = ("family", "keywords", "situation", "occupation", "objective", "imago", "ancora")


def marked(name):
    return sheet_file(
        name,
        **{field: f"zqx {field}" for field in TEXTS},
        specialities=[{"name": f"zqx {each}", "aptitude": each, "level": 1} for each in ("percevoir", "se-battre")],
        atouts=[{"name": "zqxami", "speciality": "zqxtalent", "level": 1}],
        evolution=30,
    )


@pytest.fixture
async def zoe(stage, orator, ana, ben):
    """She has left a trace wherever one can be left."""
    zoe = stage.member("zqxzoe")
    for member in (orator, zoe):
        await orator.slash("loge orator", member=member)
    await zoe.slash("character import", file=marked("zqxGone"))
    await zoe.slash("atout use", name="zqxami")
    await zoe.slash("character delete")
    await zoe.press("Confirmer")
    await zoe.slash("roll", aptitude="4D", note="zqx pool", secret=True)
    await zoe.slash("undo")
    await zoe.slash("damage", weapon="poing", target="marc", dice=[5])
    await zoe.slash("character import", file=sheet_file("zqxGift", objective="zqx first wish"))
    await zoe.slash("roll", aptitude="agir", note="zqx gift")
    await zoe.slash("atout use", name="papa")
    await zoe.slash("character edit")
    await zoe.fill("Identité", {"name": "Cadeau"})
    await zoe.fill(
        next(each for each in (await zoe.slash("character edit")).labels if "Atouts" in each), {"objective": "x"}
    )
    await zoe.press("Enregistrer")
    await zoe.slash("character give", member=ana)
    await zoe.slash("character import", file=marked("zqxOld"))
    await orator.slash("character edit", character="zqxOld")
    await orator.fill("Identité", {"name": "zqxZoé"})
    await orator.press("Enregistrer")
    await zoe.slash("roll", aptitude="percevoir/2", note="zqx note", dice=[1] * 5)
    await zoe.press("zqx percevoir 1R")
    await orator.fill("Difficulté…", {"difficulty": "1"})
    await zoe.slash("atout use", name="zqxami")
    await zoe.slash("atout rename", name="zqxami", new_name="zqxcopain")
    await zoe.slash("obscur spend", amount=1, reason="zqx reason")
    await orator.slash("undo")
    await zoe.slash("evolve")
    await zoe.fill("Nouvelle Spécialité…", {"name": "zqx saut", "aptitude": "agir"})
    await ben.slash("character lend", member=zoe)
    await zoe.slash("roll", aptitude="agir", character="marc", note="zqx borrowed", secret=True)
    await zoe.press("Révéler")
    await zoe.slash("confront", opponent=ben, aptitude="se-battre", speciality="zqx se-battre")
    await ben.press("Riposter", dice=FIGHT)
    await ben.press("Valider")
    await zoe.press("Valider", (await zoe.press("Mes dés")).messages[0])
    await orator.slash("npc", level="fort", against="zqxZoé", count=2)
    await orator.press("Orator…")
    await orator.fill("PNJ…", {"count": "1"})
    await orator.slash("ask", aptitude="agir")
    await zoe.press("Lancer")
    await orator.slash("session end")
    await orator.slash("scenario end", points=2)
    await ana.slash("confront", opponent=zoe, aptitude="se-battre", character="livia")
    await orator.slash("character delete", character="zqxZoé")
    await zoe.slash("character create", name="zqxDraft")
    await zoe.at(stage.dc.guild()).slash("character import", file=marked("zqxElsewhere"))
    await ana.slash("sang wound", amount=2, character="livia")
    return zoe


def traces(text, person):
    words = text.replace('"', " ").replace(",", " ").split()
    return {word for word in words if "zqx" in word.lower() or str(person.id) in word}


async def test_erasing_from_a_dm_leaves_no_marker_in_any_row_or_in_the_file(stage, zoe, orator):
    await bring(orator, await exported(orator), name="Waiting")  # never confirmed
    assert len(traces(await everything(stage), zoe)) > 12
    assert "effacées" in (await erase(zoe.at(stage.dc.dm(zoe.user)))).refusal
    assert not traces(await everything(stage), zoe)
    if file := sqlite_file(stage.url):
        assert await execute(stage.url, "PRAGMA wal_checkpoint(TRUNCATE)") == [(0, 0, 0)]
        raw = b"".join(each.read_bytes() for each in file.parent.glob(f"{file.name}*"))
        assert b"Livia" in raw
        assert not [mark for mark in (b"zqx", str(zoe.id).encode(), int(zoe.id).to_bytes(8)) if mark in raw]


async def test_no_undo_brings_anything_back(stage, zoe, orator):
    await erase(zoe)
    assert not traces(await everything(stage), zoe)
    undone = 0
    for number in range(lines_of(await exported(orator))[0]["entries"], 0, -1):
        undone += "annul" in (await orator.slash("undo", entry=number)).public.lower()
        assert not traces(await everything(stage), zoe), number
    assert undone > 10


async def test_the_others_keep_their_history_their_sheets_and_their_cards(stage, zoe, orator, ana, ben):
    sheets = [await stage.sheet(name) for name in ("Livia", "Marc", "Cadeau")]
    challenge = next(each for each in stage.dc.visible_to(ana.user) if "Riposter" in str(each))
    await erase(zoe)
    assert "Annulé" in str(challenge)
    assert [await stage.sheet(name) for name in ("Livia", "Marc", "Cadeau")] == sheets
    (chronicle,) = (await ben.slash("journal export")).files.values()
    assert "quelqu’un contre Marc" in chronicle.decode()
    assert "Sang 4 → 6" in (await ana.slash("undo")).public
    assert "Évolution 0 → 2" in (await ben.press("Points")).public
    assert "Annulé" in await orator.press_stale("Riposter")
    assert "séance" in (await ana.slash("atout use", name="papa", character="cadeau")).refusal
    assert "zqx" not in await orator.slash("loge show")
    assert (await bring(newcomer(stage), await exported(orator))).public


async def test_nothing_is_erased_or_stored_until_it_is_confirmed(stage, ana):
    before = await everything(stage)
    await ana.slash("privacy erase")
    await ana.press("Annuler")
    await erase(stage.member("stranger"))
    assert await everything(stage) == before


@pytest.mark.parametrize("failing", [3, 13])
async def test_an_erasure_cut_short_says_so_and_a_second_one_finishes(stage, zoe, monkeypatch, failing):
    rewrite, steps = stage.store.rewrite, iter(range(999))

    async def fragile(*job):
        if next(steps) == failing:
            raise OperationalError(None, None, OSError("disk full"))
        return await rewrite(*job)

    monkeypatch.setattr(erasure, "AT_ONCE", 4)
    monkeypatch.setattr(stage.store, "rewrite", fragile)
    assert "/privacy erase" in (await erase(zoe)).refusal
    await erase(zoe)
    assert not traces(await everything(stage), zoe)


async def test_what_an_undo_puts_back_during_the_erasure_is_erased_too(stage, orator, monkeypatch):
    zoe = stage.member("zqxzoe")
    await zoe.slash("character import", file=marked("zqxGone"))
    await zoe.slash("character delete")
    await zoe.press("Confirmer")
    rewrite, undone = stage.store.rewrite, []

    async def raced(*job):
        result = await rewrite(*job)
        if not undone:
            undone.append(await stage.dc.slash(orator.user, "undo"))
        return result

    monkeypatch.setattr(stage.store, "rewrite", raced)
    await erase(zoe)
    assert "est de retour" in undone[0].text and "zqx" not in undone[0].text
    assert not traces(await everything(stage), zoe)


@pytest.mark.stress
@pytest.mark.parametrize("seed", range(4))
async def test_random_play_goes_on_after_an_erasure(stage, monkeypatch, seed):
    table = await RandomTable(stage, monkeypatch, seed).sit()
    for _ in range(700):
        await table.step()
    await erase(leaving := table.people[0])
    table.people[0] = stage.member("dora")
    for number in range(table.state.entries, table.state.entries - 150, -1):
        await table.orator.slash("undo", entry=number)
    assert not traces(await everything(stage), leaving)
    for _ in range(300):
        await table.step()
    assert (await bring(newcomer(stage), await exported(table.orator))).public


async def test_a_person_gets_their_own_data_and_nobody_elses_secrets(stage, zoe, orator):
    cleo = await stage.player("cleo", "Cléo", objective="theirs-objective")
    await cleo.slash("roll", aptitude="agir", secret=True, note="theirs-note")
    await zoe.fill("Difficulté…", {"difficulty": "1"}, (await zoe.press("Voir")).message)
    await cleo.slash("character lend", member=zoe)
    await zoe.slash("character edit", character="Cléo")
    await zoe.fill("Identité", {"family": "theirs-draft"})
    await orator.slash("loge orator", member=zoe, remove=True)

    result = await zoe.at(stage.dc.dm(zoe.user)).slash("privacy export")
    text = result.files["ordo-privacy.json"].decode()
    elsewhere, here = sorted(json.loads(text)["loges"], key=lambda each: len(each["journal"]))
    assert not result.public
    assert "theirs-" not in text
    assert [(each["name"], each["imago"]) for each in here["characters"]] == [("zqxZoé", "zqx imago")]
    assert [each["name"] for each in here["deleted_characters"] + elsewhere["characters"]] == [
        "zqxGone",
        "zqxElsewhere",
    ]
    assert here["borrowed"] == ["Marc", "Cléo"]
    assert {"name": "zqxDraft"} in here["drafts"]
    assert all(note in text for note in ("zqx pool", "zqx reason", "zqx borrowed"))
