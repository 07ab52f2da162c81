"""The journal's pages, its chronicle, and the summary of a séance."""

import io
import re
import zipfile

from tests.standin import fake


def numbers(page):
    return [int(each) for each in re.findall(r"^-# n° (\d+)", page.text, re.MULTILINE)]


async def chronicle(player, **options):
    result = await player.slash("journal export", **options)
    assert not result.public
    (content,) = result.files.values()
    return content.decode().replace("\u00a0", " ")


async def test_pages_turn_both_ways_with_no_entry_lost_or_repeated(ana):
    for _ in range(22):
        await ana.slash("roll", aptitude="agir")
    latest = await ana.slash("journal show")
    assert (numbers(latest), latest.labels, latest.public) == (list(range(14, 24)), ["‹ Plus ancien"], "")
    assert numbers(await ana.press("‹ Plus ancien")) == list(range(4, 14))
    first = await ana.press("‹ Plus ancien")
    assert (numbers(first), first.labels) == ([1, 2, 3], ["Plus récent ›"])
    assert numbers(await ana.press("Plus récent ›")) == list(range(4, 14))
    assert (await ana.press("Plus récent ›")).labels == ["‹ Plus ancien"]


async def test_it_filters_by_character_and_by_seance(ana, ben, orator):
    await orator.slash("session start")
    await ana.slash("damage", weapon="1D", target="Marc")
    await ana.slash("roll", aptitude="agir")
    await orator.slash("session start")
    await ben.slash("roll", aptitude="agir")
    assert numbers(await ana.slash("journal show", character="marc")) == [2, 4, 7]
    assert numbers(await ana.slash("journal show", seance=0)) == [1, 2]
    assert numbers(await ana.slash("journal show", seance=1)) == [3, 4, 5]
    assert numbers(await ana.slash("journal show", character=f"<@{ben.id}>", seance=2)) == [7]
    assert "à 2" in (await ana.slash("journal show", seance=3)).refusal


async def test_a_new_loge_has_an_empty_journal(orator):
    assert "Rien à lire" in await orator.slash("journal show")
    assert (await chronicle(orator)).startswith("# Loge principale")


async def test_field_report_no_history(stage, ana):
    rolls = [await ana.slash("roll", aptitude="agir/3", obscur=int(each < 2), dice=[4, 1, 1]) for each in range(12)]
    del stage.dc.messages[rolls[3].message["id"]]
    await stage.restart()
    pages = (await ana.slash("journal show")).text + (await ana.press("‹ Plus ancien")).text
    assert pages.count("Livia · Agir/3") == 12
    assert len(re.findall(r"-# n° \d+ ana <t:\d+:f>", pages)) == 13
    assert "Obscur 6 → 5" in pages
    assert "Obscur 5 → 4" in pages


async def test_the_chronicle_tells_each_seance_in_order(ana, ben, orator):
    await orator.slash("loge orator", member=orator)
    await orator.slash("session start")
    await ana.slash("roll", aptitude="percevoir/2", note="derrière la porte", dice=[4, 5, 1, 1, 1])
    await ben.slash("sang wound", amount=2)
    await ben.slash("undo")
    await orator.slash("session start")
    await ben.slash("obscur spend", amount=1, reason="un taxi")
    told = await chronicle(ana)
    parts = ["## Séance 1", "Réussite · 2/2", "derrière la porte", "annulé par le n° 7", "## Séance 2", "un taxi"]
    assert sorted(parts, key=told.index) == parts
    assert "olga devient Orator" in told
    assert "porte" not in await chronicle(ana, seance=2)
    assert "taxi" not in await chronicle(ana, character="Livia")


async def test_the_chronicle_holds_no_discord_markup_and_no_advice(orator):
    await orator.slash("loge create", name="Nuit")
    await orator.slash("session start")
    told = await chronicle(orator)
    assert "La Loge Nuit" in told
    assert not re.search(r"<[#@]|`/", told)


async def test_users_text_stays_text_in_the_chronicle(ana):
    await ana.slash("roll", aptitude="agir", note="# <b>[a](https://b.c)</b>")
    assert r"\# \<b\>\[a\](https\://b.c)\</b\>" in await chronicle(ana)


async def test_a_chronicle_past_the_file_limit_is_compressed_whole_or_else_refused(ana, monkeypatch):
    for _ in range(15):
        await ana.slash("roll", aptitude="agir", note="longue histoire " * 12)
    (whole,) = (await ana.slash("journal export")).files.values()
    monkeypatch.setattr(fake, "FILE_LIMIT", len(whole) - 1)
    (packed,) = (await ana.slash("journal export")).files.values()
    assert zipfile.ZipFile(io.BytesIO(packed)).read("logeprincipale.md") == whole
    monkeypatch.setattr(fake, "FILE_LIMIT", 100)
    assert "seance" in (await ana.slash("journal export")).refusal


async def test_the_end_of_a_seance_sums_up_what_was_played_in_the_open(ana, ben, orator):
    await ana.slash("roll", aptitude="agir")
    await orator.slash("session start")
    await ana.slash("roll", aptitude="agir", dice=[4, 5, 1])
    await ana.slash("roll", aptitude="agir", secret=True)
    await ana.slash("atout use", name="Papa", dice=[4, 4, 4, 4])
    await ben.slash("sang wound", amount=2)
    assert "Orator" in (await ana.slash("session end")).refusal
    summary = (await orator.slash("session end")).public
    for fact in ("séance 1", "sollicité Papa", "Sang 4/6"):
        assert fact in summary
    assert " jet" not in summary and " dés" not in summary
    assert "/session start" in (await orator.slash("session end")).refusal
