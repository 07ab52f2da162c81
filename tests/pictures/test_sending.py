"""Pictures on a message, through its answer, its updates and its later redraws."""

import pytest
from sqlalchemy import delete

from bot.db import tables
from bot.model.pictures import Picture
from bot.ui.drawing.posts import Post, spread
from tests.picture_files import BLUE, RED, colour_of, colours, noise, picture_file, saved
from tests.stage import reads
from tests.standin.reading import media
from tests.standin.wire import Callback

TOKEN_GONE = 20 * 60


@pytest.mark.parametrize("later", [0, TOKEN_GONE])
async def test_it_leaves_with_its_note_and_comes_back_with_it(stage, ana, ben, later):
    note = (await ana.slash("note", text="La cave", image=picture_file(RED, name="le coupable.png"))).message
    assert media(note) == ["attachment://image-1.jpg"] and colours(stage, note) == [RED]
    await ana.fill("Corriger…", {"text": "Le grenier"}, note)
    assert "Le grenier" in reads(note) and colours(stage, note) == [RED]
    await ana.press("Retirer", note)
    assert not ben.sees_files()
    stage.dc.advance(later)
    await stage.restart()
    await ana.slash("undo")
    assert "Le grenier" in reads(note) and colours(stage, note) == [RED]


@pytest.mark.parametrize("how", ["undo", "privacy erase"])
async def test_what_is_taken_back_leaves_the_others(stage, ana, ben, how):
    await ben.slash("note", text="Le port", image=picture_file(BLUE))
    await ana.slash("note", text="La cave", image=picture_file(RED))
    stage.dc.advance(TOKEN_GONE)
    done = await ana.slash(how)
    if how != "undo":
        await ana.confirm(done)
    assert list(map(colour_of, ben.sees_files())) == [BLUE]


async def test_one_for_a_magister_goes_to_her_player_alone(ana, ben, orator):
    await orator.slash("note", text="Pour toi", to="Livia", image=picture_file(RED))
    assert not ana.sees_files() and (await ben.press("Voir")).refusal
    await ana.press("Voir")
    assert list(map(colour_of, ana.sees_files())) == [RED] and not ben.sees_files()


async def test_a_heavy_one_is_sent_after_a_defer(stage, orator):
    noted = await orator.slash("note", text="Le plan", secret=True, image=("a.png", saved(noise("RGB", (500, 500)))))
    assert noted.reply.callback["type"] == Callback.DEFER and noted.reply.ephemeral
    assert len(stage.attached(noted.message)[0]) > 128 << 10
    revealed = await orator.press("Révéler")
    assert "Le plan" in revealed.public and len(stage.member("ben").sees_files()) == 1


async def test_a_redraw_that_may_not_attach_files_goes_without_and_says_so(stage, ana):
    note = (await ana.slash("note", text="La cave", image=picture_file())).message
    await ana.press("Retirer", note)
    stage.dc.advance(TOKEN_GONE)
    stage.dc.fail_next("channel-edit", 403, 50013)
    await ana.slash("undo")
    assert "La cave" in reads(note) and "Une image n'a pas pu être affichée" in reads(note) and not media(note)


async def test_one_that_is_no_longer_kept_is_told(stage, ana):
    note = (await ana.slash("note", text="La cave", image=picture_file())).message
    await ana.press("Retirer", note)
    await stage.store.rewrite(None, lambda connection: connection.execute(delete(tables.pictures)))
    await ana.slash("undo")
    assert "La cave" in reads(note) and "Une image n'a pas pu être affichée" in reads(note)


async def test_an_npcs_portrait_is_secret_until_it_appears(stage, ana, orator):
    added = await orator.slash("cast add", name="Viktor", level="fort", image=picture_file(RED))
    assert colours(stage, added.message) == [RED] and not ana.sees_files()
    await orator.slash("npc", level="Viktor")
    assert list(map(colour_of, ana.sees_files())) == [RED]


@pytest.mark.parametrize(("portrait", "counts"), [("", [10, 10, 3]), (Picture("a.jpg", 1), [9, 10, 4])])
def test_past_ten_attachments_they_follow_in_further_messages(portrait, counts):
    pictures = [Picture(f"{each}.jpg", 1) for each in range(23)]
    posts = spread(Post(["Album"], thumbnail=portrait, pictures=pictures, private=True))
    assert [len(each.pictures) for each in posts] == counts and all(each.private for each in posts)
    assert [picture for each in posts for picture in each.pictures] == pictures
