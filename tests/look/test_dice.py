"""The drawn dice: their pictures, their upload, and the digits that stand in for them."""

import asyncio
import io
import re
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.ui.delivery import application
from bot.ui.dice import drawing, faces

from ..dice_emojis import FACE_NAMED
from ..stage import Stage
from ..standin import text


def emojis(result):
    return re.findall(r"<:(\w+):\d+>", text(result.message))


def small_and_grey(face, background):
    picture = Image.open(faces.picture(face)).convert("RGBA").resize((22, 22), Image.LANCZOS)
    return Image.alpha_composite(Image.new("RGBA", picture.size, background), picture).convert("L")


async def uploaded():
    async with asyncio.timeout(10):
        while not (faces.UPLOADED.get("fr") and faces.UPLOADED.get("en")):
            await asyncio.sleep(0.01)


@pytest.fixture
async def new_application(dc, database_url, monkeypatch):
    monkeypatch.setattr(application, "FIRST_RETRY", 0.05)
    stage = Stage(dc, database_url)
    yield stage
    await stage.stop()


def test_the_pictures_are_those_that_their_source_draws():
    assert {each.name for each in faces.picture(faces.BOUGHT).parent.iterdir()} == {
        faces.picture(face).name for face in faces.FACES
    }
    for face in faces.FACES:
        kept, made = Image.open(faces.picture(face)), Image.open(io.BytesIO(drawing.draw(face)))
        assert max(ImageStat.Stat(ImageChops.difference(kept, made)).mean) < 1, face


@pytest.mark.parametrize("background", ["#ffffff", "#313338"])
def test_any_two_faces_differ_at_22_pixels_without_colour(background):
    for one, other in combinations(faces.FACES, 2):
        difference = ImageChops.difference(small_and_grey(one, background), small_and_grey(other, background))
        assert sum(difference.histogram()[40:]) >= (4 if one[0] == other[0] else 60), (one, other)


@pytest.mark.parametrize("background", ["#ffffff", "#313338"])
def test_every_die_stands_out_from_the_theme(background):
    theme = Image.new("RGB", (1, 1), background).convert("L").getpixel((0, 0))
    for face in set(faces.FACES) - {faces.BOUGHT}:
        darkest, lightest = small_and_grey(face, background).getextrema()
        assert max(lightest - theme, theme - darkest) >= 120, face


async def test_a_card_draws_each_kind_of_die_and_the_journal_keeps_digits(ana):
    await ana.slash("roll", aptitude="percevoir", difficulty=3, dice=[6, 6, 1, 4, 2, 5, 3])
    await ana.press("Écoute 2R", dice=[4, 2])
    assert emojis(await ana.press("+1 Obscur")) == [
        *("reussite_6", "bonus_reussite_5", "reussite_6", "relance_du_3", "reussite_4"),
        *("relance_du_1", "echec_sur_2", "reussite_4", "echec_sur_2", "reussite_obscur"),
    ]
    journal = await ana.slash("journal show")
    assert not emojis(journal) and "6 → 5" in journal


async def test_an_english_table_hears_english_names(ana, orator):
    await orator.slash("loge settings", language="en")
    rolled = await ana.slash("roll", aptitude="2D", dice=[6, 1, 2])
    assert emojis(rolled) == ["success_6", "bonus_failed_2", "failed_1"]


async def test_dice_too_many_to_fit_are_digits_on_one_message(stage, ana, orator):
    pool = await ana.slash("roll", aptitude="20D 10R", dice=[6] + [1] * 30)
    assert not emojis(pool) and pool.text.count("↻") == 10
    crowd = await orator.slash("npc", level="fort", count=12, dice=([6] * 8 + [4] * 4) * 12)
    assert not emojis(crowd) and len(crowd.messages) == 1


async def test_play_does_not_wait_for_the_upload_which_happens_once(new_application, dc):
    stage, hold = new_application, dc.hold_next("emoji-create")
    await stage.start(first=True)
    ana = stage.member("ana")
    early = await ana.slash("roll", aptitude="2D", dice=[5, 1])
    assert not emojis(early) and "5 1" in early
    hold.release()
    await uploaded()
    assert emojis(await ana.slash("roll", aptitude="2D", dice=[5, 1])) == ["reussite_5", "echec_sur_1"]
    await stage.restart()
    assert len(dc.calls_to("emoji-create")) == len(FACE_NAMED) == 2 * len(faces.FACES)
    for each in dc.emojis:
        assert dc.emoji_images[each["id"]] == faces.picture(FACE_NAMED[each["name"]]).read_bytes()


@pytest.mark.parametrize("route", ["emoji-list", "emoji-create"])
@pytest.mark.parametrize("status", [400, 403, 429])
async def test_the_upload_ends_whole_after_a_refusal(new_application, dc, route, status):
    dc.fail_next(route, status, times=2)
    await new_application.start(first=True)
    await uploaded()
    assert sorted(each["name"] for each in dc.emojis) == sorted(FACE_NAMED)


async def test_a_deleted_emoji_gives_way_to_digits_until_it_is_uploaded_again(new_application, dc, monkeypatch):
    monkeypatch.setattr(application, "RECHECK", 0.05)
    stage = new_application
    await stage.start()
    ana, hold = stage.member("ana"), dc.hold_next("emoji-create")
    dc.emojis.remove(next(each for each in dc.emojis if each["name"] == "reussite_5"))
    async with asyncio.timeout(10):
        while faces.UPLOADED["fr"]:
            await asyncio.sleep(0.01)
    assert not emojis(await ana.slash("roll", aptitude="1D", dice=[5]))
    hold.release()
    await uploaded()
    assert f"<:reussite_5:{dc.emojis[-1]['id']}>" in text((await ana.slash("roll", aptitude="1D", dice=[5])).message)
    assert len(dc.calls_to("emoji-create")) == 1
