"""Prepared clues, a clue for one player, a death and a replacement from the reserve: who reads what."""

from tests.playing import kill
from tests.stage import reads, sheet_file
from tests.standin import EPHEMERAL

from .reading import chronicle, journal, reads_of

LEDGER, LETTER, TRAITOR = "Le registre cite Odessa", "La lettre est de ta mère", "Le notaire a trahi"
CLUES = (LEDGER, LETTER, TRAITOR)


async def test_two_seances(stage, ana, ben, orator):
    await orator.slash("character import", file=sheet_file("Nora", imago="Une louve"), reserve=True)
    for clue in CLUES:
        assert not (await orator.slash("note", text=clue, secret=True)).public
    opening = await orator.slash("session start")
    assert "Précédemment" not in opening
    await orator.fill("Leur lien…", {"bond": "Ils ont enterré le même maître"})
    assert "Ils ont enterré le même maître" in reads(opening.message)
    assert await reads_of(ana, *CLUES, "Nora") == set()

    secrets = await orator.slash("journal show", only="secrets")
    assert all(clue in secrets for clue in CLUES)
    await orator.press("Ouvrir pour révéler…", pick=["4"])
    assert LEDGER in (await orator.press("Révéler")).public
    await orator.press("Ouvrir pour révéler…", pick=["5"])
    assert LETTER not in (await orator.fill("Révéler à…", {"readers": ["2"]})).public
    assert LETTER in await ben.press("Voir")
    assert "aucun de vos Magisters" in (await ana.press("Voir")).refusal
    left = await journal(orator, only="secrets")
    assert [clue for clue in CLUES if clue in left] == [TRAITOR]

    await ana.slash("roll", aptitude="percevoir", difficulty=2)
    await orator.slash("atout lose", name="Papa", character="Marc")
    await kill(orator, "Livia")
    summary = (await orator.slash("session end", summary="La nuit des docks")).public
    told = ["La nuit des docks", LEDGER, "Marc perd l'Atout Papa", "Livia agonise", "Livia succombe"]
    assert [summary.index(each) for each in told] == sorted(summary.index(each) for each in told)
    assert "Percevoir" not in summary

    await stage.restart()
    previously = (await orator.slash("session start")).public
    assert all(each in previously for each in ("Précédemment…", *told))
    assert "Nora" not in ana.sees()
    await orator.slash("character offer", character="Nora")
    assert "louve" not in await ana.press("Voir")
    await ana.press("Prendre")
    assert "Une louve" in await ana.details()
    assert "Nora · Agir" in await ana.slash("roll", aptitude="agir")
    assert "Nora rejoint la Loge" in (await orator.slash("session end")).public

    everyone = {LEDGER, "Livia succombe", "Nora rejoint", "La nuit des docks"}
    assert await reads_of(ana, *CLUES, *everyone) == everyone
    assert await reads_of(ben, *CLUES, *everyone) == everyone | {LETTER}
    assert await reads_of(orator, *CLUES, *everyone) == everyone | {LETTER, TRAITOR}
    posted = "\n".join(reads(each) for each in stage.dc.messages.values() if not each["flags"] & EPHEMERAL)
    assert LETTER not in posted and TRAITOR not in posted

    book = await chronicle(orator, format="pdf")
    assert book.count(LEDGER) == 1
    assert "Ils ont enterré le même maître" in book and "pour Marc" in book and "pas encore révélée" in book
    assert "À la table : ben" in book
    assert "louve" not in book and "Percevoir" not in book
    assert (
        book.lower().index("séance 1")
        < book.index(LEDGER)
        < book.lower().index("séance 2")
        < book.index("Nora rejoint")
    )
