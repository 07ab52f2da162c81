"""A portrait is a card's thumbnail, and never costs it."""

import pytest

from tests.stage import reads
from tests.standin import walk

LINK = "https://example.org/livia.png"
INVALID_BODY = 50035


def pictures(message):
    return [each["media"]["url"] for each in walk(message) if "media" in each]


@pytest.fixture
async def ana(stage):
    return await stage.player("ana", "Livia", portrait=LINK, notes="Une clef rouillée")


async def test_it_is_on_the_sheet_and_on_the_rolls_and_notes_stay_private(ana):
    front, sheet = await ana.slash("character show"), await ana.details()
    shown, rolled = await ana.press("Montrer à la table"), await ana.press("Agir 3D")
    assert [pictures(each.message) for each in (front, sheet, shown, rolled)] == [[LINK]] * 4
    assert "Une clef rouillée" in sheet and "Une clef rouillée" not in shown


async def test_a_card_that_discord_refuses_is_sent_and_updated_without_it(stage, ana):
    stage.dc.fail_next("callback", 400, INVALID_BODY)
    rolled = await ana.slash("roll", aptitude="agir", difficulty=2, dice=[4, 1, 1])
    assert "Échec · 1/2" in rolled.public and not pictures(rolled.message)
    stage.dc.fail_next("callback", 400, INVALID_BODY)
    await ana.press("+1 Obscur")
    assert "Réussite · 2/2" in reads(rolled.message) and not pictures(rolled.message)
    assert not stage.dc.calls_to("channel-send")


async def test_a_follow_up_and_an_older_card_do_without_it_too(stage, ana, orator):
    await ana.slash("character show")
    stage.dc.fail_next("followup", 400, INVALID_BODY)
    card = (await ana.press("Atout Papa 2R", dice=[4] * 4)).messages[-1]
    assert "4 réussites" in reads(card) and not pictures(card)
    stage.dc.fail_next("token-edit", 400, INVALID_BODY)
    await orator.slash("session start")
    assert await stage.dc.until(lambda: "Clos" in reads(card))
    assert not pictures(card) and not stage.dc.calls_to("channel-send", "channel-edit")
