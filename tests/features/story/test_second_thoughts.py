"""What is taken back, done twice or done in the wrong place, and what each screen then says."""

from copy import deepcopy

from bot.core.table import roster
from tests.playing import kill, refusal
from tests.stage import reads, sheet_file
from tests.standin import APP_ID

from .reading import chronicle, journal, reads_of


async def number_of(stage):
    """Of the latest entry."""
    return (await stage.stored())[2][-1].number


async def test_posted_recaps_follow_an_undo_and_a_redo_of_whatever_they_tell(stage, ana, ben, orator):
    await orator.slash("session start")
    told = {}
    await ben.slash("note", text="Viktor ment")
    told["Viktor ment"] = await number_of(stage)
    await orator.slash("note", text="Le notaire", secret=True)
    await orator.press("Révéler")
    told["Le notaire"] = await number_of(stage)
    await stage.player("cleo", "Zoé")
    told["Zoé rejoint"] = await number_of(stage)
    await kill(orator, "Livia")
    told["Livia succombe"] = await number_of(stage)
    recaps = [(await orator.slash(f"session {each}")).message for each in ("end", "start")]
    await stage.restart()
    for words, entry in told.items():
        if "Confirmer" in (await orator.slash("undo", entry=entry)).labels:
            await orator.press("Confirmer")
        for recap in recaps:
            assert [each for each in told if each not in reads(recap)] == [words]
        await orator.slash("undo", entry=await number_of(stage))
        assert all(each in reads(recap) for each in told for recap in recaps)


async def test_a_recap_follows_an_earlier_correction_that_is_undone(stage, ana, orator):
    await ana.slash("note", text="Viktor ment")
    await ana.fill("Corriger…", {"text": "Igor ment"})
    correction = await number_of(stage)
    recap = (await orator.slash("session end")).message
    await ana.slash("undo", entry=correction)
    await ana.press("Confirmer")
    assert "Viktor ment" in reads(recap) and "Igor" not in ana.sees()


async def test_a_recap_that_is_brought_back_has_no_note_withdrawn_meanwhile(stage, ana, orator):
    note = (await ana.slash("note", text="Viktor ment")).message
    await ana.slash("note", text="Le pont a cédé")
    recap = (await orator.slash("session end")).message
    await orator.slash("undo")
    undoing = await number_of(stage)
    await ana.press("Retirer", note)
    await orator.slash("undo", entry=undoing)
    assert "Le pont a cédé" in reads(recap) and "Viktor" not in ana.sees()


async def test_a_correction_does_not_keep_a_seance_from_being_reopened(stage, ana, orator):
    await ana.slash("note", text="Viktor ment")
    await orator.slash("session end")
    ending = await number_of(stage)
    await ana.fill("Corriger…", {"text": "Igor ment"})
    assert "Annulation" in (await orator.slash("undo", entry=ending)).public


async def test_a_long_note_is_cut_in_a_recap_which_says_where_the_rest_is(ana, orator):
    await ana.slash("note", text="très long " * 99)
    recap = await orator.slash("session end")
    assert len(recap.public) < 400 and "only:story" in recap


async def test_arrivals_do_not_push_a_clue_out_of_a_recap(stage, orator):
    await orator.slash("note", text="Le pont a cédé")
    for number in range(10):
        await stage.player(f"player{number}", f"Magister {number}")
    assert "Le pont a cédé" in await orator.slash("session end")


async def test_a_note_revealed_in_the_wrong_channel_does_not_come_back_there(stage, ana, ben, orator):
    den = orator.at(stage.dc.channel(only=[orator.user, ben.user, APP_ID]))
    await orator.slash("note", text="La cave est noyée", secret=True)
    await orator.press("Révéler")
    assert "Note n° 3 révélée" in await orator.slash("undo")
    await den.slash("journal show", only="secrets")
    await den.press("Ouvrir pour révéler…", pick=["3"])
    await den.press("Révéler")
    assert await reads_of(ben, "La cave")
    assert not await reads_of(ana, "La cave") and "La cave" not in ana.sees()


async def test_a_chapter_prints_a_note_once_and_under_its_authors_name(ana, ben, orator):
    await ana.slash("note", text="Je doute", secret=True)
    await orator.slash("journal show", only="secrets")
    await orator.press("Ouvrir pour révéler…", pick=["3"])
    for readers, credit in (("2", "ana · pour Marc"), ("1", "ana · pour Marc, Livia"), ("table", "ana")):
        await orator.fill("Révéler à…", {"readers": [readers]})
        book = await chronicle(orator, format="pdf")
        assert book.count("Je doute") == 1 and book.rstrip(" 0123456789").endswith(f"Je doute {credit}")


async def test_a_mention_reads_as_a_name_in_files_until_that_person_is_erased(ana, ben, orator):
    await ana.slash("note", text=f"<@{ben.id}> doute de <@123>")
    for form in ("markdown", "pdf"):
        assert "@ben doute de @membre" in await chronicle(ana, format=form)
    await ben.slash("privacy erase")
    await ben.press("Confirmer")
    assert "@membre doute" in await chronicle(ana)


async def test_a_second_tap_on_a_secret_roll_that_was_asked_throws_nothing_in_public(stage, ana, orator):
    await orator.slash("ask", aptitude="agir", secret=True)
    sheet = deepcopy((await ana.slash("character show")).message)
    await ana.press("Agir 3D", sheet)
    assert "plus attendu" in await refusal(stage, ana.press("Agir 3D", sheet))
    assert (await journal(ana)).count("Livia · Agir") == 1
    assert "Livia · Agir" in (await ana.press("Agir 3D")).public


async def test_the_reserve_counts_towards_the_loges_limit(stage, ana, orator, monkeypatch):
    monkeypatch.setattr(roster, "MAX_IN_LOGE", 2)
    await orator.slash("character import", file=sheet_file("Nora"), reserve=True)
    assert "2 Magisters" in await refusal(stage, ana.slash("character import", file=sheet_file("Igor")))
    assert "2 Magisters" in await refusal(
        stage, orator.slash("character import", file=sheet_file("Igor"), reserve=True)
    )
    await orator.slash("character offer", character="Nora")
    assert "Nora rejoint" in (await ana.press("Prendre")).public
