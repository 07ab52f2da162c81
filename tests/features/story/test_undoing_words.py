"""A note's corrections and tellings are undone in order, so its readers never have words that were taken back."""

import pytest
from sqlalchemy import func, select

from bot.db import tables
from tests.features.dossier.writing import opened, titles
from tests.stage import reads

FIRST, CORRECTED = "Soizic ment", "Soizic ment, code 4512"


async def last_entry(stage):
    return (await stage.store.query(select(func.max(tables.journal.c.number)))).scalar()


async def correct(author, before=FIRST, after=CORRECTED):
    await author.fill("Corriger…", {"text": after}, (await opened(author, before)).message)
    return await last_entry(author.stage)


async def share(reader, title):
    return (await reader.press("Partager", (await opened(reader, title)).message)).messages[-1]


async def test_a_shared_correction_waits_for_the_undo_of_its_sharing(stage, ana, ben, orator):
    await ana.slash("note", text=FIRST, to="Marc")
    await correct(ana)
    copy = await share(ben, CORRECTED)
    assert f"n° {await last_entry(stage)}" in (await ana.slash("undo")).refusal
    await correct(ana, CORRECTED, "Soizic dit vrai")
    assert "Soizic dit vrai" in reads(copy)
    for each in (ana, ben, ana):
        await each.slash("undo")
    assert await titles(ben) == [FIRST]


@pytest.mark.parametrize("how", ["correct", "withdraw"])
async def test_a_rewriting_is_not_redone_behind_a_copy(stage, ana, ben, orator, how):
    await ana.slash("note", text=FIRST, to="Marc")
    await (correct(ana) if how == "correct" else ana.press("Retirer", (await opened(ana, FIRST)).message))
    await ana.slash("undo")
    undoing = await last_entry(stage)
    await share(ben, FIRST)
    assert (await ana.slash("undo", entry=undoing)).refusal
    assert await titles(ana) == [FIRST]


async def test_a_sharing_is_not_redone_with_words_corrected_since(stage, ana, ben, orator):
    await ana.slash("note", text=CORRECTED, to="Marc")
    await share(ben, CORRECTED)
    await ben.slash("undo")
    undoing = await last_entry(stage)
    await correct(ana, CORRECTED, FIRST)
    assert (await ben.slash("undo", entry=undoing)).refusal
    assert await titles(ben) == [FIRST]


async def test_an_undo_does_not_publish_what_was_cut_before_a_reveal(ana, orator):
    await orator.slash("note", text=CORRECTED, secret=True)
    correction = await correct(orator, CORRECTED, FIRST)
    await orator.press("Révéler", (await opened(orator, FIRST)).message)
    assert (await orator.slash("undo", entry=correction)).refusal
    assert "4512" not in ana.sees()


async def test_a_redo_does_not_publish_what_was_added_in_secret(stage, ana, orator):
    await orator.slash("note", text=FIRST, secret=True)
    await orator.press("Révéler")
    await orator.slash("undo")
    undoing = await last_entry(stage)
    await correct(orator)
    assert (await orator.slash("undo", entry=undoing)).refusal
    assert await titles(ana) == []


async def test_the_next_recap_follows_the_undo_of_a_summarys_correction(stage, ana, orator):
    await orator.slash("session start")
    ended = (await orator.slash("session end", summary=FIRST)).message
    await orator.fill("Corriger…", {"text": CORRECTED}, ended)
    correction = await last_entry(stage)
    assert CORRECTED in await orator.slash("session start")
    await orator.slash("undo", entry=correction)
    assert FIRST in ana.sees() and "4512" not in ana.sees()
