"""The journal tells the truth about gauges, and names people instead of mentioning them."""

from dataclasses import replace

from sqlalchemy import select

from bot.db import tables
from tests.stage import Player


def last_entry(page):
    return page.text.rpartition("-# n° ")[2].splitlines()[1:]


async def test_each_change_is_under_its_owner(stage, orator):
    await stage.player("ana", "Livia", obscur=2)
    await stage.player("ben", "Marc", obscur=5, sang=4)
    rest = await orator.slash("rest")
    (chronicle,) = (await orator.slash("journal export")).files.values()
    for told in (rest.public, (await orator.slash("journal show")).text, chronicle.decode().replace("\u00a0", " ")):
        assert "Livia · Obscur 2 → 3" in told
        assert "Marc · Obscur 5 → 6" in told


async def test_a_characters_own_part_comes_first_and_whole(stage, orator):
    for name in ("Anna", "Bruno", "Carla", "Dario", "Elsa", "Zoé"):
        zoe = await stage.player(name.lower(), name, obscur=2, sang=4)
    await orator.slash("rest")
    headline, *parts = last_entry(await zoe.slash("journal show", character="Zoé"))
    assert headline.startswith("Repos")
    assert parts[0].startswith("Zoé : encore")
    assert parts[1].startswith("Zoé · Obscur 2 → 3")
    assert parts[-1] == "…"


async def test_a_long_entry_is_cut_in_its_story_and_never_in_its_gauges(stage, orator):
    names = [f"Magister {letter}" for letter in "ABCDEFGHIJKL"]
    for name in names:
        await stage.player(name[-1].lower(), name, obscur=2, sang=4)
    await orator.slash("rest")
    lines = last_entry(await orator.slash("journal show"))
    assert all(any(line.startswith(f"{name} · Obscur 2 → 3") for line in lines) for name in names)
    assert lines[-1] == "…"


async def test_an_orators_secret_roll_leaves_its_cost_in_the_characters_journal(ana, ben, orator):
    await orator.slash("loge orator", member=orator)
    secret = await orator.slash(
        "roll", aptitude="agir/4", character="Livia", secret=True, note="zqnote", obscur=1, dice=[1] * 3
    )
    assert not secret.public
    for reader in (ana, ben):
        lines = last_entry(await reader.slash("journal show", character="Livia"))
        assert lines == ["Action secrète", "Livia · Obscur 6 → 5"]


async def test_a_roll_its_dice_and_its_cost_each_have_a_line(ana):
    await ana.slash("roll", aptitude="écoute/2", note="la cave", obscur=1, dice=[4, 4, 4, 4, 1, 5])
    assert last_entry(await ana.slash("journal show")) == [
        "Livia · Percevoir/2 : Réussite totale · 6/2",
        "4 4 4 4 ~~1~~ ↻ 5 · +1 Obscur · Écoute 2R",
        "« la cave »",
        "Obscur 6 → 5",
    ]


async def lists(player):
    return [(await player.slash(path)).text for path in ("loge show", "character list", "journal show")]


async def test_owners_orators_and_borrowers_are_named_even_if_they_never_acted(stage, ana, orator):
    await ana.slash("character lend", member=stage.member("bea"))
    await orator.slash("loge orator", member=stage.member("nina"))
    await stage.restart()
    board, characters, journal = await lists(ana)
    assert "<@" not in board + characters + journal
    assert all(name in text for name in ("ana", "bea") for text in (board, characters, journal))
    assert "Orator : nina" in board


async def test_a_name_follows_its_person_stays_text_and_is_erased_with_them(stage, ana, ben):
    await ana.slash("character lend", member=ben)
    renamed = Player(stage, replace(ben.user, name="*zq* @everyone"))
    stage.dc.home.members[ben.id] = replace(stage.dc.home.members[ben.id], account=renamed.user.account())
    await renamed.slash("roll", aptitude="agir")
    assert r"\*zq\* @" + "\u200beveryone" in await ana.slash("character list")
    await renamed.slash("privacy erase")
    await renamed.press("Confirmer")
    assert "zq" not in "".join(await lists(ana))
    assert not (await stage.store.query(select(tables.people).where(tables.people.c.name.contains("zq")))).all()


async def test_names_travel_in_a_loges_file(stage, ana, orator):
    await ana.slash("character lend", member=stage.member("bea"))
    (file,) = (await orator.slash("loge export")).files.items()
    host = orator.at(stage.dc.guild(), admin=True)
    await host.slash("loge import", file=file)
    board = await host.slash("loge show")
    assert "<@" not in board and all(name in board for name in ("ana", "bea", "olga"))
