"""A search answers from what its reader may know now, and from nothing else."""

import json
import random
import re

import pytest
from sqlalchemy import select

from bot.core.context import Actor
from bot.core.play import Game, Request
from bot.db import tables
from bot.db.play.store import Address, Store
from bot.features.story import notes
from bot.model import search_keys
from bot.model.people import Member
from tests.features.scenarios.loge import load
from tests.standin.wire import APP_ID

from .searching import SCENARIO, listed, search

NOTHING = "Rien de tel"


async def reveal(orator, title):
    await search(orator, title)
    await orator.press("Révéler")


async def is_indexed(stage, word):
    (code,) = search_keys.codes(search_keys.keys([word]))
    rows = await stage.store.query(select(tables.records.c.title, tables.records.c.words))
    return any(word in (title or "") or code in (words or "") for title, words in rows)


async def test_a_player_finds_only_the_part_that_was_revealed(olga, ana):
    for typed in ("cave", "La lettre", "letre", "Feldman", "Feldmna", "antiquaire"):
        assert NOTHING in await search(ana, typed)
        assert not await ana.suggestions("dossier", "search", typed)
    await reveal(olga, "La lettre")
    assert "Ne descendez" in await search(ana, "cave")
    assert await ana.suggestions("dossier", "search", "") == ["La lettre"]
    for typed in ("tiroir", "indices", "puits"):
        assert NOTHING in await search(ana, typed)
    assert listed(await search(olga, "cave")) == ["La cave", "La lettre"]
    await olga.slash("undo")
    assert NOTHING in await search(ana, "cave")


async def test_an_npc_who_has_spoken_is_found_by_name_alone_and_never_behind_another(olga, ana):
    await olga.slash("cast add", name="Viktor", note="Il tient le phare")
    await olga.slash("say", npc="Viktor", text="Partez.")
    await olga.fill("Autre nom…", {"name": "Une voix"})
    assert NOTHING in await search(ana, "Viktor") and "Partez." in await search(ana, "voix")
    await olga.confirm(await olga.slash("say", npc="Viktor", text="Restez."))
    assert "n'en dit pas plus" in await search(ana, "Viktor")
    assert NOTHING in await search(ana, "phare") and "Viktor" in await search(olga, "phare")


async def test_a_player_keeps_the_version_shown_until_it_is_revealed_again(olga, ana):
    await reveal(olga, "La lettre")
    await load(olga, SCENARIO.replace("Les chevaux", "Les chiens"))
    assert NOTHING in await search(ana, "chiens") and "La lettre" in await search(ana, "chevaux")
    assert "La lettre" in listed(await search(olga, "chevaux"))
    await reveal(olga, "La lettre")
    assert NOTHING in await search(ana, "chevaux") and "Les chiens" in await search(ana, "la lettre")


async def test_a_correction_a_withdrawal_and_their_undo_count_at_once(stage, olga, ana):
    await ana.slash("note", title="Sémaphore", text="Le phare")
    await ana.fill("Corriger…", {"text": "Le moulin"})
    assert NOTHING in await search(ana, "phare") and not await is_indexed(stage, "phare")
    await ana.slash("undo")
    assert NOTHING in await search(ana, "moulin") and "Le phare" in await search(ana, "phare")
    await ana.press("Retirer")
    assert NOTHING in await search(olga, "phare") and not await ana.suggestions("dossier", "search", "sem")
    assert not await is_indexed(stage, "phare") and not await is_indexed(stage, "semaphore")


async def test_a_list_that_is_open_loses_what_is_withdrawn_and_its_menu_opens_nothing(olga, ana):
    await olga.slash("note", text="Le phare luit")
    withdrawn = (await olga.slash("note", title="Sémaphore", text="Le phare ment")).message
    stale = json.loads(json.dumps((await search(ana, "phare")).message))
    await olga.press("Retirer", withdrawn)
    assert "phare ment" not in ana.sees()
    assert "ne figure pas" in (await ana.press("📜 Sémaphore", stale)).refusal


async def test_an_erasure_takes_the_words_out_of_the_index(stage, olga, ana):
    await ana.slash("note", title="Sémaphore", text="Le phare")
    await ana.slash("say", text="Le moulin")
    words = ("semaphore", "phare", "moulin", "livia")
    assert all([await is_indexed(stage, each) for each in words])
    await ana.confirm(await ana.slash("privacy erase"))
    for word in words:
        assert NOTHING in await search(olga, word) and not await is_indexed(stage, word)


async def test_a_borrower_finds_only_what_the_magister_is_given_during_the_loan(stage, olga, ana):
    ben = await stage.player("ben", "Marc")
    await olga.slash("session start")
    await olga.slash("note", to="Livia", title="Le phare", text="Avant")
    await ana.slash("character lend", member=ben)
    await olga.slash("note", to="Livia", title="Le moulin", text="Pendant")
    assert await ben.suggestions("dossier", "search", "") == ["Le moulin"]
    assert NOTHING in await search(ben, "avant") and "Le moulin" in await search(ben, "pendant")
    await olga.slash("session end")
    assert NOTHING in await search(ben, "pendant") and "Le moulin" in await search(ana, "pendant")


async def test_an_imported_loge_is_searched_at_once(stage, olga, ana):
    await ana.slash("say", text="Le phare")
    (file,) = (await olga.slash("loge export")).files.items()
    there = olga.at(stage.dc.guild(), admin=True)
    assert NOTHING in await search(there, "cave")
    await there.slash("loge import", file=file)
    assert listed(await search(there, "cave phare")) == ["La cave", "La lettre", "Livia"]


async def test_so_is_what_another_process_wrote(stage, olga, ana):
    assert NOTHING in await search(ana, "phare")
    async with Store(stage.url) as store:
        request = Request(Address(int(stage.dc.home.id)), Actor(Member(int(olga.id), "olga")))
        await Game(store).play(request, notes.write("Le phare luit"))
    assert "Le phare luit" in await search(ana, "phare")


WORDS = "cave cage caves phare phase lettre moulin moulins clef".split()  # noqa: SIM905


async def answers(player):
    """Every page of some searches, and their suggestions."""
    found = []
    for typed in ("", *WORDS, "cave phare", "moulin lettre clef", "cafe", "phate", "mouli", "Cave cage"):
        found.append(await player.suggestions("dossier", "search", typed))
        page = await search(player, typed or "?")
        found.append((re.sub(r"n° \d+", "", page.text), page.labels))  # an entry's number counts all, as in the journal
        while "Suivante ›" in page.labels:
            page = await player.press("Suivante ›", page.message)
            found.append((page.text, page.labels))
    return found


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.stress) for each in range(1, 9))])
async def test_secrets_among_the_same_words_change_no_result_order_page_or_suggestion(stage, seed):
    async def play(with_secrets):
        chance, guild = random.Random(seed), stage.dc.guild()
        await (orator := stage.member("olga", admin=True, place=guild)).slash("loge orator", member=orator)
        ana, ben = [await stage.player(*each, place=guild) for each in (("ana", "Livia"), ("ben", "Marc"))]
        aside = stage.dc.channel(guild, name="den", only=[ben.user, orator.user, APP_ID])

        def phrase(most):
            return " ".join(chance.sample(WORDS, chance.randint(1, most))).capitalize()

        for number in range(14):
            title, words = phrase(2), phrase(3)
            await (ben.slash("say", text=words) if number % 3 else orator.slash("note", title=title, text=words))
            secrets = [
                (orator, "note", {"title": phrase(2), "text": phrase(4), "secret": True}),
                (orator, "note", {"title": phrase(2), "text": phrase(4), "to": "Marc"}),
                (ben.at(aside), "note", {"title": phrase(2), "text": phrase(4)}),
                (ben.at(aside), "say", {"text": phrase(4)}),
                (orator, "cast add", {"name": f"{phrase(2)} {number}", "description": phrase(3)}),
            ]
            for player, path, options in secrets * with_secrets:
                await player.slash(path, **options)
        return await answers(ana), await answers(ben)

    (plain, bens_plain), (among_secrets, bens) = await play(False), await play(True)
    assert among_secrets == plain and bens != bens_plain
    assert sum("Suivante ›" in each[1] for each in plain if isinstance(each, tuple)) >= 2
