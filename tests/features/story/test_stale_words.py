"""A private card may show a note as it was. Its buttons give nothing that it does not show."""

import re
from copy import deepcopy

import pytest

from tests.stage import reads
from tests.standin.reading import walk

FIRST, CORRECTED = "Quelqu'un habite rue Basse", "Isaac est le tueur"


async def correct_elsewhere(dc, orator):
    """From the dossier, once the first card can no longer be edited."""
    dc.advance(3600)
    listed = await orator.slash("dossier")
    menu = next(each for each in walk(listed.message) if "options" in each)
    opened = await orator.press(menu["custom_id"], listed.message, pick=[menu["options"][0]["value"]])
    await orator.fill("Corriger…", {"text": CORRECTED}, opened.message)


def unstamped(dc, message):
    """As 0.2.0 posted it."""
    for each in walk(message := dc.messages[message["id"]]):
        if "custom_id" in each:
            each["custom_id"] = re.sub(r"^(ordo:note-re[a-z-]+(:\d+){3}):\w+", r"\1", each["custom_id"])
    return message


@pytest.mark.parametrize("old", [False, True])
@pytest.mark.parametrize("label", ["Révéler", "Révéler à…"])
async def test_a_stale_card_is_drawn_again_and_reveals_nothing(dc, ana, orator, label, old):
    card = (await orator.slash("note", text=FIRST, secret=True)).message
    await correct_elsewhere(dc, orator)
    assert CORRECTED not in reads(dc.messages[card["id"]])
    await orator.press(label, unstamped(dc, card) if old else card)
    assert CORRECTED not in ana.sees()
    assert CORRECTED in reads(dc.messages[card["id"]])
    await orator.press("Révéler", dc.messages[card["id"]])
    assert CORRECTED in ana.sees()


async def test_an_unstamped_button_reveals_a_note_that_was_never_corrected(dc, ana, orator):
    card = (await orator.slash("note", text=FIRST, secret=True)).message
    await orator.press("Révéler", unstamped(dc, card))
    assert FIRST in ana.sees()


async def test_a_form_opened_before_a_correction_reveals_nothing(dc, ana, orator):
    card = (await orator.slash("note", text=FIRST, secret=True)).message
    form = await orator.press("Révéler à…", card)
    await orator.fill("Corriger…", {"text": CORRECTED}, card)
    menu = next(each for each in walk(form.reply.callback["data"]) if "options" in each)
    await orator.submit(form, {"readers": [menu["options"][0]["value"]]})
    assert CORRECTED not in ana.sees()


async def test_a_reader_shares_only_the_words_that_they_read(dc, ana, ben, orator):
    await orator.slash("note", text=FIRST, to="Livia")
    card = deepcopy((await ana.press("Voir")).message)
    await correct_elsewhere(dc, orator)
    assert "Rien n'a été partagé" in await ana.press("Partager", card)
    assert CORRECTED not in ben.sees()
    await ana.press("Partager", dc.messages[card["id"]])
    assert CORRECTED in ben.sees()
