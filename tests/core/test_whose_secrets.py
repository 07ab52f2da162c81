"""Who reads a secret: a borrower, a manager who stands in for the Orator, and the player of a dead Magister."""

import io

import pytest
from pypdf import PdfReader

from tests.stage import sheet_file
from tests.standin.permissions import MANAGE_GUILD

NAMED = "devient Orator"


async def read_by(player):
    """Their journal, whole and as a story, and their own data."""
    results = [await player.slash("journal export"), await player.slash("privacy export")]
    pages = [await player.slash("journal show", only=only) for only in ("story", "secrets")]
    return b"".join(file for each in results for file in each.files.values()).decode() + repr(pages)


async def test_a_borrower_reads_only_the_notes_given_during_the_loan(ana, ben, orator):
    await orator.slash("note", text="zqbefore", to="Livia")
    before = ana.find("Voir")
    prepared = await orator.slash("note", text="zqprepared", to="Livia", secret=True)
    await ana.slash("character lend", member=ben)
    await orator.slash("note", text="zqduring", to="Livia")
    assert "zqduring" in await ben.press("Voir")
    await orator.press("Révéler", prepared.message)
    assert "zqprepared" in await ben.press("Voir")
    assert "zq" not in (await ben.press("Voir", before)).refusal
    await orator.slash("session end")
    read = await read_by(ben) + ben.sees()
    assert "zqduring" in read and "zqprepared" in read and "zqbefore" not in read
    assert "zqbefore" in await ana.press("Voir", before)


async def test_lending_again_to_the_borrower_is_the_same_loan(ana, ben, orator):
    await ana.slash("character lend", member=ben)
    await orator.slash("note", text="zqduring", to="Livia")
    await ana.slash("character lend", member=ben)
    assert "zqduring" in await ben.press("Voir")


async def test_a_borrower_does_not_read_an_earlier_secret_answer(ana, ben, orator):
    await orator.slash("ask", aptitude="agir/2", secret=True, who="Livia")
    await ana.press("Lancer", dice=[4, 4, 4])
    await ana.slash("character lend", member=ben)
    assert "3/2" not in await ben.press("Voir")
    assert "3/2" in await ana.press("Voir")


@pytest.fixture
async def mia(stage):
    """She manages the server too, and plays Éloïse."""
    mia = stage.member("mia", roles=[stage.dc.role("staff", perms=MANAGE_GUILD)])
    assert NAMED not in await mia.slash("character import", file=sheet_file("Éloïse"))
    return mia


async def test_the_first_manager_to_keep_a_secret_is_named_in_public_for_good(stage, mia, orator):
    other = stage.member("max", admin=True)
    written = await orator.slash("note", text="zqsecret", secret=True)
    assert f"olga {NAMED}" in written.public and "zq" not in written.public
    assert "zq" not in await read_by(mia) + await read_by(other)
    await orator.slash("undo")
    assert "Orator : olga" in await other.slash("loge show") and f"olga {NAMED}" in other.sees()
    assert NAMED not in await orator.slash("note", text="again", secret=True)
    await orator.slash("privacy erase")
    await orator.press("Confirmer")
    assert NAMED not in other.sees()


@pytest.mark.parametrize("fighting", [False, True])
async def test_the_naming_tells_nothing_of_the_secret(ana, orator, fighting):
    if fighting:
        await orator.slash("fight start", foes="Viktor fort")
    rolled = await orator.slash("roll", aptitude="agir/4", character="Livia", secret=True, obscur=1, dice=[1] * 3)
    assert rolled.public.startswith(f"olga {NAMED}") and "Livia" not in rolled.public
    assert "Obscur 6 → 5/6" in rolled


async def test_the_first_manager_to_open_a_seance_is_named(mia, orator):
    assert f"mia {NAMED}" in (await mia.slash("session start")).public
    assert "Orator" in (await orator.slash("session end")).refusal


async def test_a_manager_who_plays_leads_but_reads_nobodys_secrets_until_named(stage, mia, ana):
    ben = await stage.player("ben", "Marc", objective="zqgoal")
    await ana.slash("note", text="zqnote", secret=True)
    await ana.slash("note", text="zqword", to="Marc")
    await ben.at(stage.dc.thread(ben.user.place, only=[ben.user])).slash("roll", aptitude="agir", note="zqaside")
    assert NAMED not in await mia.slash("note", text="mine", secret=True)
    assert (await mia.slash("ask", aptitude="agir")).public
    await mia.press("Voir")
    for path in ("character show", "character edit", "character export"):
        assert not (await mia.slash(path, character="Marc")).files
    await mia.details(character="Marc")
    assert "/loge orator" in (await mia.slash("loge export")).refusal
    for number in range(4, 7):
        await mia.slash("undo", entry=number)
    assert "zq" not in await read_by(mia) + mia.sees()
    await mia.slash("loge orator", member=mia)
    assert "zqnote" in await read_by(mia) and "zqgoal" in await mia.details(character="Marc")


async def kill_and_delete(stage, orator, player, name):
    await orator.slash("sang wound", amount=6, character=name)
    while not (await stage.vitals(name)).dead:
        if "Valider" in (await player.press("Endurer/4", dice=[1] * 3)).labels:
            await player.press("Valider")
    await player.slash("character delete")
    await player.press("Confirmer")


async def test_a_manager_between_two_magisters_is_still_a_player(stage, mia, ana, orator):
    await ana.slash("note", text="zqnote", secret=True)
    await kill_and_delete(stage, orator, mia, "Éloïse")
    assert "zq" not in await read_by(mia)
    assert NAMED not in await mia.slash("note", text="mine", secret=True)


async def test_a_dead_magister_who_is_deleted_keeps_her_clues_and_her_page(stage, ben, orator):
    ana = await stage.player("ana", "Livia", occupation="Cartographe")
    await orator.slash("note", text="zqclue", to="Livia")
    card = ana.find("Voir")
    await kill_and_delete(stage, orator, ana, "Livia")
    assert "Livia" not in await ana.slash("character list")
    await stage.restart()
    assert "zqclue" in await read_by(ana) and "zqclue" in await ana.press("Voir", card)
    assert (await ben.slash("character import", file=sheet_file("Livia"))).public
    assert "zqclue" not in await read_by(ben)

    async def book():
        (file,) = (await ben.slash("journal export", format="pdf")).files.values()
        return "".join(page.extract_text() for page in PdfReader(io.BytesIO(file)).pages)

    assert "Cartographe" in await book()
    await ana.slash("privacy erase")
    await ana.press("Confirmer")
    assert "Cartographe" not in await book()


async def test_deleting_a_living_magister_says_first_that_her_clues_go_with_her(ana, orator):
    await orator.slash("note", text="zqclue", to="Livia")
    assert "perdra ses indices" in await ana.slash("character delete")
    await ana.press("Confirmer")
    assert "zqclue" not in await read_by(ana)
    await orator.slash("undo")
    assert "zqclue" in await read_by(ana)


async def test_the_journal_finds_a_dead_magister_who_is_deleted_even_once_her_name_is_taken(stage, ana, ben, orator):
    await orator.slash("note", text="zqclue", to="Livia")
    await ana.slash("roll", aptitude="agir/4", secret=True, obscur=1, dice=[1] * 3)
    await kill_and_delete(stage, orator, ana, "Livia")
    assert "quelqu" not in (await ben.slash("journal show")).text.lower()
    shown = await ana.slash("journal show", character="livia")
    assert "Livia" in shown.text.splitlines()[0] and "succombe" in shown
    await ben.slash("character import", file=sheet_file("Livia"))
    assert "succombe" not in await ana.slash("journal show", character="Livia")
    _, late = await ana.suggestions("journal export", "character", "Liv")
    for reader in (ana, ben):
        (file,) = (await reader.slash("journal export", character=late)).files.values()
        assert b"succombe" in file and (b"zqclue" in file) is (reader is ana)
