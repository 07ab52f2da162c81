"""A note that reaches someone else: shared, left to a borrowed Magister, or sent to the Orator by any name."""

import pytest

from tests.picture_files import BLUE, RED, colours, picture_file
from tests.stage import reads
from tests.standin import APP_ID

from .reading import reads_of


@pytest.fixture
async def shared(ana, ben, orator):
    """The Orator's side of a note for Livia, and the copy that she posted."""
    sent = await orator.slash("note", text="Viktor ment", title="La lettre", image=picture_file(), to="Livia")
    await ana.press("Voir")
    return sent.messages[0], (await ana.press("Partager")).messages[-1]


async def test_a_correction_reaches_the_shared_copy_and_so_does_its_undo(stage, ben, orator, shared):
    note, copy = shared
    recap = (await orator.slash("session end")).message
    form = await orator.press("Corriger…", note)
    assert "sa copie publique change aussi" in str(form.reply.callback)
    await orator.submit(form, {"text": "Igor ment", "title": "Le billet", "pictures": [picture_file(BLUE)]})
    assert "Igor ment" in reads(copy) and "Le billet" in reads(recap) and colours(stage, copy) == [BLUE]
    assert "Viktor" not in ben.sees() and not await reads_of(ben, "Viktor", "La lettre")
    await orator.slash("undo")
    assert "Viktor ment" in reads(copy) and "La lettre" in reads(recap) and colours(stage, copy) == [RED]


async def test_a_correction_does_not_bring_back_a_withdrawn_copy(ana, ben, orator, shared):
    note, copy = shared
    await ana.press("Retirer", copy)
    await orator.fill("Corriger…", {"text": "Igor ment"}, note)
    assert " ment" not in ben.sees()


async def test_a_copy_keeps_what_was_corrected_in_it(stage, ana, ben, orator):
    aside = ana.at(stage.dc.channel(only=[ana.user, orator.user, APP_ID]))
    note = (await aside.slash("note", text="Viktor et Marc mentent", title="La lettre")).message
    await ana.slash("dossier", search="La lettre")
    copy = (await ana.press("Partager")).messages[-1]
    await ana.fill("Corriger…", {"text": "Viktor ment"}, copy)
    await aside.fill("Corriger…", {"text": "Igor et Marc mentent", "title": "Le billet"}, note)
    assert "Le billet" in reads(copy) and "Viktor ment" in reads(copy) and "Igor" not in ben.sees()


async def test_a_borrower_is_called_only_to_the_notes_that_they_may_read(ana, ben, orator):
    await orator.slash("note", text="Viktor ment", to="Livia")
    before = ana.find("Voir")
    await ana.slash("character lend", member=ben)
    during = (await orator.slash("note", text="Igor ment", to="Livia")).messages[-1]
    assert f"<@{ana.id}>" in reads(before) and f"<@{ben.id}>" not in reads(before)
    assert "avant le prêt" in (await ben.press("Voir", before)).refusal
    assert f"<@{ben.id}>" in reads(during) and "Igor ment" in await ben.press("Voir", during)


@pytest.mark.parametrize("to", ["mj", "le MJ", "GM", "<@{orator}>"])
async def test_the_orator_is_addressed_as_players_call_them(ana, orator, to):
    await orator.slash("loge orator", member=orator)
    sent = await ana.slash("note", text="Viktor ment", to=to.format(orator=orator.id))
    assert "Note pour l'Orator" in sent.public and "Viktor" not in sent.public
