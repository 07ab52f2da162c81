"""An open sheet follows every change while its token lives, and at every tap on it."""

import pytest

from bot.ui.following import redraws
from tests.features.sheets.naming import finish
from tests.stage import LIVIA, reads
from tests.standin import choices, labels, walk


async def opened(player):
    return (await player.slash("character show")).message


async def is_current(player, sheet):
    now = await opened(player)
    return (reads(sheet), labels(sheet)) == (reads(now), labels(now))


async def test_it_follows_a_roll_a_wound_a_purchase_and_a_new_seance(stage, orator):
    ana = await stage.player("ana", "Livia", evolution=20)
    sheet = await opened(ana)
    shop = (await ana.slash("evolve")).message
    (menu, *_) = (each for each in walk(shop) if "options" in each)
    await ana.slash("roll", aptitude="agir", difficulty=3, dice=[1, 1, 1])
    steps = [
        lambda: ana.press("+1 Obscur"),
        lambda: orator.slash("sang wound", amount=2, character="Livia"),
        lambda: ana.press(menu["custom_id"], shop, pick=[menu["options"][0]["value"]]),
        lambda: ana.slash("atout use", name=LIVIA["atouts"][0]["name"]),
        lambda: orator.slash("session start"),
        lambda: orator.slash("ask", aptitude="agir"),
        lambda: orator.slash("undo"),
    ]
    for step in steps:
        before = reads(sheet), labels(sheet)
        await step()
        assert (reads(sheet), labels(sheet)) != before and await is_current(ana, sheet)


@pytest.mark.parametrize("restart", [False, True], ids=["once its token has died", "after a restart"])
@pytest.mark.parametrize(
    ("wounds", "label"), [(1, "Agir 3D"), (1, "Atout Papa 2R"), (6, "Agir 3D")], ids=["roll", "atout", "refused"]
)
async def test_any_tap_brings_it_up_to_date_and_it_follows_again(stage, ana, orator, restart, wounds, label):
    sheet = await opened(ana)
    before = reads(sheet)
    await stage.restart() if restart else stage.dc.advance(20 * 60)
    await orator.slash("sang wound", amount=wounds, character="Livia")
    assert reads(sheet) == before
    assert bool((await ana.press(label, sheet)).public) == (wounds == 1)
    assert reads(sheet) != before and await is_current(ana, sheet)
    await orator.slash("undo", entry=2)
    assert await is_current(ana, sheet)


async def test_a_roll_costs_an_open_sheet_no_call(stage, ana):
    sheet = await opened(ana)
    calls = len(stage.dc.calls)
    await ana.slash("roll", aptitude="agir")
    await ana.press("Agir 3D", sheet)
    assert len(stage.dc.calls) == calls + 2


async def test_it_closes_for_whoever_may_no_longer_read_it(stage, ana, ben):
    sheet = await opened(ana)
    await ana.slash("character give", member=ben)
    await ben.slash("obscur spend", amount=1, character="Livia")
    assert "plus disponible" in reads(sheet) and not labels(sheet)


async def test_the_other_panels_of_live_state_follow_too(stage, ana, orator):
    listed = (await orator.slash("character list")).message
    cast = (await orator.slash("cast list")).message
    atouts = (await ana.slash("atout list")).message
    await stage.player("ben", "Marc")
    await orator.slash("cast add", name="Viktor", level="fort")
    await ana.slash("atout rename", name=LIVIA["atouts"][0]["name"], new_name="Zélie")
    assert "Marc" in reads(listed) and "Viktor" in reads(cast) and "Zélie" in reads(atouts)


async def test_so_does_the_sheet_of_an_npc(stage, orator):
    await orator.slash("loge orator", member=orator)
    sheet = (await orator.slash("cast add", name="Viktor", level="fort", note="un traître")).message
    await orator.slash("sang wound", amount=2, character="Viktor")
    assert reads(sheet) == (await orator.slash("cast edit", name="Viktor")).text and "2/" in reads(sheet)


async def test_a_draft_open_in_two_messages_is_the_same_in_both(orator):
    first = (await orator.slash("character create", name="Charlie", reserve=True, random=True)).message
    second = (await orator.slash("character create", reserve=True)).message
    await orator.fill("Identité", {"name": "Delta"}, second)
    assert "Delta" in reads(first) and reads(first) == reads(second)
    await finish(orator, message=first)
    assert "Feuille enregistrée" in reads(second) and not labels(second)


async def test_it_follows_by_itself_and_only_the_sheets_concerned_are_drawn(stage, dc, ana, ben, monkeypatch):
    own, other = await opened(ana), await opened(ben)
    drawn, draw = [], redraws.draw_now
    monkeypatch.setattr(redraws, "draw_now", lambda *args: drawn.append(str(args[-1].message)) or draw(*args))
    await dc.slash(ana.user, "obscur spend", amount=1)
    assert await dc.until(lambda: "Obscur 5/6" in reads(own))
    await stage.bot.dispatcher.idle()
    assert own["id"] in drawn and other["id"] not in drawn
    await ana.slash("sang wound", amount=1)
    assert "Premiers soins pour Livia" in choices(other)
