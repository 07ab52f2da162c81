"""A Magister's uploaded portrait, from the upload to the cards that show it."""

import pytest

from bot.pictures import decoding
from tests.features.sheets.naming import finish
from tests.picture_files import BLUE, GREEN, RED, colour_of, colours, picture_file
from tests.stage import reads
from tests.standin.reading import media

LINK = "https://example.org/livia.png"


async def rolled(player):
    return (await player.slash("roll", aptitude="agir", difficulty=2, dice=[4, 1, 1])).message


async def test_a_roll_shows_it_in_one_call_and_every_edit_keeps_it(stage, ana, orator):
    edited = await ana.slash("character edit", image=picture_file(RED, (3000, 2000), "Livia la traîtresse.png"))
    assert colours(stage, edited.message) == [RED] and "Portrait" in edited.public
    await stage.restart()
    before = len(stage.dc.calls)
    card = await rolled(ana)
    (call,) = stage.dc.calls[before:]
    assert media(card) == ["attachment://portrait.webp"] and len(call.files["portrait.webp"]) < 10_000
    await ana.press("+1 Obscur")
    assert "Réussite" in reads(card) and colours(stage, card) == [RED]
    await stage.restart()
    await orator.slash("undo")
    assert "Échec" in reads(card) and colours(stage, card) == [RED]


async def test_the_form_uploads_and_removes_it_and_a_new_link_takes_its_place(stage, ana):
    async def shown_after(values):
        await ana.slash("character edit")
        await ana.fill("Arme et portrait", values)
        await ana.press("Enregistrer")
        card = await rolled(ana)
        return colours(stage, card) or media(card)

    assert await shown_after({"image": [picture_file(RED)]}) == [RED]
    assert await shown_after({"weapon": "couteau de cuisine"}) == [RED]
    assert await shown_after({"no-image": True}) == []
    assert await shown_after({"image": [picture_file(BLUE)]}) == [BLUE]
    assert await shown_after({"portrait": LINK}) == [LINK]


async def test_a_refused_link_offers_the_upload_which_mends_the_draft(stage, ana):
    await ana.slash("character edit")
    draft = await ana.fill("Arme et portrait", {"portrait": "https://example.org/gallery/12"})
    assert "Envoyez plutôt l'image" in draft
    draft = await ana.fill("Arme et portrait", {"image": [picture_file(GREEN)]})
    assert "Envoyez plutôt" not in draft and colours(stage, draft.message) == [GREEN]
    await ana.press("Enregistrer")
    assert colours(stage, await rolled(ana)) == [GREEN]


async def test_a_sheet_in_reserve_keeps_it_secret_and_brings_it_along(stage, orator):
    dora = stage.member("dora")
    await orator.slash("character create", name="Rita", random=True, reserve=True, image=picture_file(BLUE))
    await finish(orator)
    assert not dora.sees_files()
    await orator.slash("character give", member=dora, character="Rita")
    assert colours(stage, (await dora.slash("character show")).message) == [BLUE]


async def test_an_undo_takes_it_off_the_older_cards_and_a_redo_brings_it_back(stage, ana, ben, orator):
    await ana.slash("character edit", image=picture_file(RED))
    number = len((await stage.stored())[2])
    card = await rolled(ana)
    await ana.details()
    await ana.press("Montrer à la table")
    assert list(map(colour_of, ben.sees_files())) == [RED, RED]
    await orator.slash("undo", entry=number)
    assert not ben.sees_files() and not media(card)
    await orator.slash("undo", entry=number + 2)
    assert colours(stage, await rolled(ana)) == [RED]


async def test_its_uploaders_erasure_takes_it_from_anothers_cards_and_from_the_database(stage, ana, ben, orator, kept):
    await ben.slash("character edit", image=picture_file(BLUE))
    await orator.slash("character edit", character="Livia", image=picture_file(RED))
    theirs, others = await rolled(ana), await rolled(ben)
    await orator.confirm(await orator.slash("privacy erase"))
    assert (colours(stage, theirs), colours(stage, others)) == ([], [BLUE])
    assert not media(await rolled(ana)) and list(map(colour_of, await kept())) == [BLUE]


@pytest.mark.parametrize("code", [50035, 50013, 40005])
async def test_one_that_discord_refuses_never_costs_the_card(stage, ana, code):
    await ana.slash("character edit", image=picture_file())
    stage.dc.fail_next("callback", 400, code)
    card = await rolled(ana)
    assert "Échec" in reads(card) and not media(card)


async def test_a_wrong_file_in_a_form_is_refused_and_what_was_typed_comes_back(stage, ana, kept):
    await ana.slash("character edit")
    before, link = await stage.stored(), "https://example.org/a-long-enough-link.png"
    refused = await ana.fill("Arme et portrait", {"image": [("plan.pdf", b"%PDF-1.7")], "portrait": link})
    assert "pdf est un PDF" in refused.refusal and "a-long-enough-link" in refused.refusal
    assert await stage.stored() == before and not await kept()


async def test_a_file_past_the_limit_is_not_even_downloaded(stage, ana, monkeypatch):
    monkeypatch.setattr(decoding, "_WORKER", None)
    attach = stage.dc._messages.attachment
    monkeypatch.setattr(stage.dc._messages, "attachment", lambda *file: attach(*file) | {"size": 31 << 20, "url": ""})
    assert "png dépasse 30 Mo" in (await ana.slash("character edit", image=picture_file())).refusal
