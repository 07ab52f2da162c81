"""The book has the titles, pictures and lines that its reader may know, and says what did not fit."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.features.journal.ui import book
from bot.ui.delivery.rate_limit import RateLimit
from tests.features.story.reading import pdf_text
from tests.picture_files import BLUE, GREEN, RED, colour_of, noise, picture_file, saved
from tests.standin import fake


@pytest.fixture(autouse=True)
def _no_ration(monkeypatch):
    monkeypatch.setattr(RateLimit, "take", lambda *_: None)


async def printed(player, **options):
    exported = await player.slash("journal export", format="pdf", **options)
    [content] = exported.files.values()
    return exported, content


def pictures_in(content):
    return [each.data for page in PdfReader(BytesIO(content)).pages for each in page.images]


async def test_each_reader_has_the_titles_and_pictures_that_they_may_know(ana, ben, orator):
    await ana.slash("character edit", image=picture_file(GREEN))
    await orator.slash("note", text="Pour tous", title="La cave", image=picture_file(RED))
    await orator.slash("note", text="Pour elle", title="La lettre", image=picture_file(BLUE), to="Livia")
    await orator.slash("note", text="Retirée", title="Le plan", image=picture_file((0, 0, 0)))
    await orator.press("Retirer")
    for reader, colours, titles in ((ana, [GREEN, RED, BLUE], ["cave", "lettre"]), (ben, [GREEN, RED], ["cave"])):
        exported, content = await printed(reader)
        assert list(map(colour_of, pictures_in(content))) == colours
        assert [each for each in ("cave", "lettre", "plan") if each in pdf_text(content)] == titles
        assert "manque" not in exported


@pytest.mark.parametrize("spare", [0, -1])
async def test_pictures_that_would_pass_discords_limit_are_left_out_and_counted(ana, monkeypatch, spare):
    for seed in range(3):
        await ana.slash("note", text=f"Photo {seed}", image=("a.png", saved(noise("RGB", (200, 200), seed))))
    _, whole = await printed(ana)
    monkeypatch.setattr(fake, "FILE_LIMIT", len(whole) + spare)
    exported, content = await printed(ana)
    assert len(content) <= fake.FILE_LIMIT and len(pictures_in(content)) == 3 + spare
    assert ("Une image manque" in exported) == ("Une image manque" in pdf_text(content)) == bool(spare)
    assert "Photo 2" in pdf_text(content) and not exported.public


async def test_the_last_lines_make_way_for_the_story(ana, orator, monkeypatch):
    for number in range(5):
        await ana.slash("say", text=f"Parole{number} " + "la " * 300)
    await ana.slash("note", text="Un indice " + "ah " * 300)
    monkeypatch.setattr(book, "MOST_CHARACTERS", 4400)
    exported, content = await printed(ana)
    assert [number for number in range(5) if f"Parole{number}" in pdf_text(content)] == [0, 1]
    assert "Un indice" in pdf_text(content) and "Les 3 dernières répliques" in exported
