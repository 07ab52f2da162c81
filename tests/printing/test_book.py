import asyncio
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.printing.book import Book, Chapter, Passage, Row, Run, book_pdf
from bot.printing.chart import bar_chart

from .books import CLUE, book
from .sheets import speaker
from .test_sheet import squeezed, words


async def printed(made):
    return PdfReader(BytesIO(await book_pdf(made, speaker("fr"))))


async def test_one_seance_makes_a_cover_its_magisters_and_a_chapter():
    cover, magisters, chapter = (squeezed(page.extract_text()).lower() for page in (await printed(book())).pages)
    assert "logelivia" in cover and squeezed(CLUE).lower() in cover
    assert "orsini" in magisters
    assert chapter.index("séance1") < chapter.index("(0)") < chapter.index("(5)") < chapter.index("liviameurt.")


async def test_fifty_seances_are_listed_and_bookmarked():
    pdf = await printed(book(seances=50, notes=1))
    assert [each.title for each in pdf.outline] == ["Les Magisters", *(f"Séance {n}" for n in range(1, 51))]
    assert "Séance 50" in pdf.pages[1].extract_text()


AWKWARD = ['#panic("x") *a* _b_ $c$ @d <e> // f \\u{41} ```', "W" * 1000, "! " * 499 + "fin"]


@pytest.mark.parametrize("text", AWKWARD, ids=len)
async def test_marked_and_spoken_text_stays_text_and_on_the_page(text):
    rows = [Row([Run(text, ["spoiler", "bold"])], "-", 3)]
    passages = [Passage("spoken", text, title="M" * 60), Passage("written", rows, title="T" * 100)]
    pdf = await printed(Book("Loge", "", "", [], [Chapter("Séance 1", "", "", passages)]))
    assert squeezed(words(pdf)).count(squeezed(text)[:30]) >= 2
    for page in pdf.pages:
        assert max(len(line.replace(" ", "")) for line in page.extract_text().splitlines()) < 90


@pytest.mark.parametrize("text", AWKWARD)
async def test_a_users_text_stays_text_and_on_the_page(text):
    pdf = await printed(book(notes=1, text=text, name="M" * 60))
    assert squeezed(text) + "(0)" in squeezed(words(pdf))
    for page in pdf.pages:
        assert max(len(line.replace(" ", "")) for line in page.extract_text().splitlines()) < 90


async def test_a_long_book_holds_up_no_chart():
    await bar_chart("x", [], server=2)
    printing = asyncio.create_task(book_pdf(book(seances=50, notes=20), speaker("fr"), server=1))
    await asyncio.sleep(0)
    await bar_chart("x", [], server=2)
    assert not printing.done()
    await printing
