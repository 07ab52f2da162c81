from bot.features.journal.ui import book
from tests.playing import kill, refusal
from tests.stage import reads
from tests.standin import APP_ID

from .reading import chronicle, journal


async def test_a_quiet_seance_reads_in_a_few_lines_with_no_count(ana, ben, orator):
    await orator.slash("session start")
    await orator.slash("npc", level="fort", count=3)
    await ana.slash("note", text="Rien ne bouge")
    await ana.slash("obscur spend", amount=1)
    heading, note, name, gauges = (await orator.slash("session end")).public.splitlines()
    assert (heading, note) == ("## Fin de la séance 1", "- « Rien ne bouge »")
    assert "Livia" in name and "5/6" in gauges


async def test_a_long_seance_keeps_its_latest_notes_and_every_loss(ana, ben, orator):
    await orator.slash("session start")
    await kill(orator, "Livia")
    await orator.slash("atout lose", name="Papa", character="Marc")
    for number in range(25):
        await ben.slash("note", text=f"Indice {number} " + "très long " * 90)
    [_] = (summary := await orator.slash("session end")).messages
    for kept in (
        "Livia agonise",
        "Livia succombe",
        "perd l'Atout Papa",
        "Indice 15 ",
        "Indice 24 ",
        "only:story seance:1",
    ):
        assert kept in summary
    assert "Indice 14 " not in summary
    assert (await journal(ana, only="story", seance=1)).count("Indice") == 25


async def test_what_was_undone_is_not_told(ana, orator):
    await orator.slash("session start")
    await kill(orator, "Livia")
    await orator.slash("undo")
    summary = await orator.slash("session end")
    assert "agonise" in summary and "succombe" not in summary


async def test_a_recap_keeps_a_private_channels_notes_there_but_tells_its_deaths(stage, ana, ben, orator):
    den = orator.at(stage.dc.channel(only=[orator.user, ana.user, APP_ID]))
    await orator.slash("session start")
    await den.slash("note", text="En aparté")
    await kill(den, "Livia")
    assert "En aparté" in (await den.slash("session end", summary="Entre nous")).public
    opening = await orator.slash("session start")
    assert "Livia succombe" in opening and "En aparté" not in opening and "Entre nous" not in opening
    assert "En aparté" not in await chronicle(ben, format="pdf")


async def test_an_atout_that_an_edit_takes_away_is_told(ana, orator):
    await orator.slash("session start")
    await orator.slash("character edit", character="Livia")
    await orator.fill("Atouts et secrets", {"atouts": "Anna (Premiers secours) 3R"})
    await orator.press("Enregistrer")
    await orator.press("Perte en jeu")
    assert "Livia perd l'Atout Papa" in await orator.slash("session end")


async def test_starting_ends_an_open_seance_and_one_undo_takes_both_back(ana, ben, orator):
    await orator.slash("session start")
    await ana.slash("character lend", member=ben)
    await ana.slash("note", text="Le pont a cédé")
    opening = await orator.slash("session start")
    assert "La séance 1, restée ouverte, est terminée" in opening and "Le pont a cédé" in opening
    assert "Ma feuille" in opening.labels and "Leur lien…" not in opening.labels
    assert (await ben.slash("roll", aptitude="agir", character="Livia")).refusal
    await orator.slash("undo")
    assert "Fin de la séance 1" in await orator.slash("session end")
    assert "restée ouverte" not in await orator.slash("session start")


async def test_the_bond_is_the_orators_to_write_and_to_clear(stage, ana, orator):
    await orator.slash("loge settings", bond="Une *dette* commune")
    assert "Une \\*dette\\* commune" in await orator.slash("session start")
    assert "Orator" in await refusal(stage, ana.press("Leur lien…"))
    await orator.slash("loge settings", bond="-")
    assert "Lien : aucun" in await orator.slash("loge settings")


async def test_a_story_too_long_for_a_book_is_refused_with_a_way_out(ana, orator, monkeypatch):
    monkeypatch.setattr(book, "MOST_CHARACTERS", 2000)
    for _ in range(2):
        await orator.slash("session start")
        await ana.slash("note", text="x" * 900)
    assert "`seance`" in (await ana.slash("journal export", format="pdf")).refusal
    assert "xxx" in await chronicle(ana, format="pdf", seance=2)


async def test_an_agony_that_a_deletion_cuts_short_is_told_to_its_end_until_that_is_undone(stage, orator, ana, ben):
    await orator.slash("sang wound", amount=6, character="Livia")
    for name in ("Marc", "Livia"):
        await orator.slash("character delete", character=name)
        deleted = await orator.press("Confirmer")
    ended = await orator.slash("session end")
    assert "- Livia agonise\n- Livia quitte l'histoire en pleine agonie" in ended.public
    assert "Marc quitte" not in ended

    await orator.slash("undo", entry=int(deleted.public.rpartition("n° ")[2]))
    redrawn = reads(stage.dc.messages[ended.message["id"]])
    assert "Livia agonise" in redrawn and "quitte" not in redrawn
