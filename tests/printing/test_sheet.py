import re
from dataclasses import replace
from io import BytesIO

import pytest
from pypdf import PdfReader

from bot.printing.sheet import sheet_pdf
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import Atout, Character, Speciality
from ordo_rules.vitals import Vitals

from .sheets import TEXTS, livia, longest, speaker


async def printed(character: Character, language: str = "fr") -> PdfReader:
    return PdfReader(BytesIO(await sheet_pdf(character, speaker(language))))


def words(pdf: PdfReader) -> str:
    return " ".join(word for page in pdf.pages for word in page.extract_text().split())


def squeezed(text: str) -> str:
    return re.sub(r"\s", "", text)


async def test_an_ordinary_sheet_is_one_a4_page_with_its_accents() -> None:
    pdf = await printed(livia())
    [page] = pdf.pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    text = words(pdf)
    for expected in ("Livia", "Connaître 4D", "Écoute 2R", "Papa (Bibliothèque) 2R", "Évolution", "0 point en réserve"):
        assert expected in text
    for field in TEXTS:
        assert getattr(livia(), field) in text


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("fr", ["Fatigue 24 h", "grave 72 h +1", "7 jours +2", "Droit) en sommeil", "2 points d’Atout", "officielle"]),
        ("en", ["Tired 24 h", "Severe 72 h +1", "7 days +2", "Droit) dormant", "2 Atout points", "unofficial"]),
    ],
)
async def test_the_sheet_speaks_the_readers_language(language: str, expected: list[str]) -> None:
    vitals = Vitals(obscur=3, obscur_max=8, sang=2, sacrificed=1)
    hurt = replace(livia(), vitals=vitals, atouts=(Atout("Éloi", "Droit", 1, dormant=True),), atout_points=2)
    pdf = await printed(hurt, language)
    text = words(pdf)
    assert len(pdf.pages) == 1
    for each in (*expected, "Obscur 3/8", "Sang 2/6", "Endurer/4", "Spécialités", "Objectif", "Combrexelle"):
        assert each in text


@pytest.mark.parametrize(
    ("vitals", "marks"),
    [(Vitals(obscur=2), 4 * 2), (Vitals(sang=3), 3 * 2), (Vitals(sang=3, sacrificed=2), 2 + 2)],
)
async def test_missing_points_are_marked(vitals: Vitals, marks: int) -> None:
    """A cross is two paths, and a sacrificed point's diamond is one."""

    async def paths(character: Character) -> int:
        contents = (await printed(character)).pages[0].get_contents()
        assert contents is not None
        return sum(operator == b"m" for _, operator in contents.operations)

    assert await paths(replace(livia(), vitals=vitals)) - await paths(livia()) == marks


async def test_the_longest_sheet_flows_on_and_loses_nothing() -> None:
    character, say = longest(), speaker("fr")
    pdf = await printed(character)
    assert len(pdf.pages) > 1
    pages = [squeezed(page.extract_text()) for page in pdf.pages]
    footer = re.escape(squeezed(say("print-credit"))) + r"\d+/\d+$"
    assert all(page.startswith(character.name) and re.search(footer, page) for page in pages)
    text = "".join(re.sub(footer, "", page.removeprefix(character.name)) for page in pages)
    for field in TEXTS:
        assert squeezed(getattr(character, field)) in text, field
    for speciality in character.specialities:
        assert speciality.name in text
    for atout in character.atouts:
        assert f"{atout.name}({atout.speciality})" in text
    assert "1234/9999" in text
    # Text that runs off the paper is still extracted, but as one overlong line.
    assert max(len(line) for page in pdf.pages for line in page.extract_text().splitlines()) < 200


async def test_markup_is_printed_as_typed() -> None:
    typed = '#panic() *x* _y_ $ @ref <a> `b` \\ ] // "c" -- ~ { $d }'
    character = replace(
        livia(),
        name=typed,
        specialities=(Speciality(typed, Aptitude.AGIR, 1),),
        atouts=(Atout(typed, typed, 1),),
        keywords=typed,
        imago="= " + typed,
    )
    text = squeezed(words(await printed(character)))
    assert text.count(squeezed(typed)) == 6
    assert squeezed("= " + typed) in text


async def test_odd_characters_do_not_stop_the_printing() -> None:
    character = replace(livia(), name="Zoé" + "\n" * 50 + "Roy", keywords="avant\0\t\ud800 李 🔥 שלום\r\naprès")
    pdf = await printed(character)
    assert len(pdf.pages) == 1
    assert all(word in words(pdf) for word in ("Zoé Roy", "avant", "après"))
