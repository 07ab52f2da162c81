"""What the journal, its exports and a closed request say."""

import time
from datetime import UTC, datetime

import pytest

from bot.core import entries
from tests.features.story.reading import chronicle, journal
from tests.playing import refusal
from tests.stage import reads
from tests.standin import EPHEMERAL, labels

FRIDAY_EVENING_IN_MONTREAL = datetime(2026, 3, 7, 1, 30, tzinfo=UTC).timestamp()


@pytest.fixture
async def friday(ana, orator, monkeypatch):
    monkeypatch.setattr(entries, "time", type("Clock", (), {"time": lambda: FRIDAY_EVENING_IN_MONTREAL}))
    await orator.slash("session start")
    await ana.slash("note", text="Le pont a cédé")


async def days(player):
    exports = [await chronicle(player, seance=1, format=each) for each in ("markdown", "pdf")]
    return {day for day in ("vendredi 6 mars", "samedi 7 mars") for text in exports if day in text}


async def test_exports_are_dated_in_the_loges_time_zone(friday, ana, orator):
    assert "America/Montreal" in await orator.suggestions("loge settings", "timezone", "montré")
    assert "America/Montreal" in await orator.slash("loge settings", timezone="Montréal")
    assert await days(ana) == {"vendredi 6 mars"}
    await orator.slash("loge settings", timezone="europe/paris")
    assert await days(ana) == {"samedi 7 mars"}
    assert "celui du bot" in await orator.slash("loge settings", timezone="-")


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change a process's zone")
async def test_exports_are_dated_in_the_hosts_time_zone_by_default(friday, ana):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "America/Toronto")
            time.tzset()
            assert await days(ana) == {"vendredi 6 mars"}
    finally:
        time.tzset()


async def test_a_time_zone_is_found_by_its_french_name(orator):
    zones = {"Bruxelles": "Brussels", "Londres": "London", "geneve": "Zurich", "Québec": "Toronto"}
    for city, zone in zones.items():
        assert (await orator.suggestions("loge settings", "timezone", city))[0].endswith(zone)
        assert f"/{zone}" in await orator.slash("loge settings", timezone=city)


async def test_an_unknown_time_zone_is_refused(stage, orator):
    assert "Europe/Paris" in await refusal(stage, orator.slash("loge settings", timezone="../../zzz"))


@pytest.mark.parametrize("by_the_next_seance", [False, True])
async def test_a_closed_request_names_who_never_answered(ana, ben, orator, by_the_next_seance):
    asked = (await orator.slash("ask", aptitude="agir")).message
    await ana.press("Lancer")
    if by_the_next_seance:
        await orator.slash("session start")
    else:
        await orator.press("Orator…")
        await orator.press("Clore")
    assert "Sans réponse : Marc" in reads(asked).splitlines()


@pytest.mark.parametrize(("seated", "listed"), [(10, 10), (45, 33)])
async def test_a_closed_request_names_as_many_as_a_sentence_holds(stage, orator, seated, listed):
    names = [f"{'Magister ' * 6}{number:04}" for number in range(seated)]
    for name in names:
        await stage.player(name, name)
    asked = (await orator.slash("ask", aptitude="agir")).message
    await orator.slash("session start")
    assert f"Sans réponse : {', '.join(names[:listed])}" in reads(asked)
    assert reads(asked).count(", Magister") == listed - 1


async def test_an_entry_that_a_page_cuts_can_be_read_whole(stage, ana, orator):
    names = [f"Magister {number}" for number in range(12)]
    for number, name in enumerate(names):
        await stage.player(f"player{number}", name)
        await orator.slash("sang wound", amount=3, character=name)
    await orator.slash("rest", hours=1)
    page = await ana.slash("journal show")
    assert page.text.endswith("…") and "Magister 9 : encore" not in page
    whole = await ana.press("Lire en entier…", pick=[str((await stage.stored())[2][-1].number)])
    assert all(f"{name} : encore" in whole.refusal for name in names)


async def test_a_long_list_of_names_can_be_read_whole(stage, orator):
    names = ", ".join(f"Magister {letter}" for letter in "ABCDEFGHIJ")
    for name in names.split(", "):
        await stage.player(name, name)
    await orator.slash("note", text="Le notaire", to=names)
    assert "et 2 de plus" in await orator.slash("journal show")
    assert names in await orator.press("Lire en entier…", pick=[str((await stage.stored())[2][-1].number)])
    assert names in await chronicle(orator) and f"pour {names}" in await chronicle(orator, format="pdf")


async def test_an_english_table_reads_its_verdicts_in_english(ana, orator):
    await orator.slash("loge settings", language="en")
    assert "Success" in await ana.slash("roll", aptitude="agir", difficulty=2, dice=[4, 4, 1])
    assert "Failure" in await ana.slash("roll", aptitude="agir", difficulty=2, dice=[4, 2, 1])


async def test_a_clue_has_one_number(ana, orator):
    await orator.slash("note", text="Le notaire", secret=True)
    await ana.slash("roll", aptitude="agir")
    assert "n° 2" in (await orator.press("Révéler")).public
    for text in (await journal(ana, only="story"), await chronicle(ana, only="story"), await journal(ana)):
        assert "n° 2" in text and "n° 4" not in text


async def test_the_book_of_secrets_draws_its_dice(ana):
    await ana.slash("roll", aptitude="agir", secret=True, obscur=1, dice=[6, 4, 1, 5])
    book = await chronicle(ana, only="secrets", format="pdf")
    assert "*" not in book and sorted(each for each in book if each in "⚀⚁⚂⚃⚄⚅") == ["⚀", "⚃", "⚄", "⚅"]


async def test_an_empty_seance_makes_no_chapter(ana, orator):
    await orator.slash("session start")
    await orator.slash("session start")
    await ana.slash("note", text="Le pont a cédé")
    book = (await chronicle(ana, format="pdf")).lower()
    assert "séance 2" in book and "séance 1" not in book


async def test_cards_that_keep_their_buttons_take_the_tables_new_language(stage, ana, orator):
    await orator.slash("session end", summary="Une longue nuit")
    await orator.slash("session start")
    await ana.slash("note", text="Le pont a cédé")
    await ana.slash("roll", aptitude="agir", secret=True)
    await orator.slash("ask", aptitude="agir")
    await orator.slash("loge settings", language="en")
    public = [each for each in stage.dc.visible_to(ana.user) if not each["flags"] & EPHEMERAL]
    offered = {label for each in public for label in labels(each)}
    assert offered == {"Edit…", "Withdraw", "My sheet", "Their bond…", "View", "Reveal", "Roll", "Refuse", "Orator…"}


async def test_closed_cards_that_keep_a_button_take_the_new_language_too(ana, orator):
    asked = (await orator.slash("ask", aptitude="agir")).message
    await ana.press("Lancer")
    await ana.slash("roll", aptitude="agir", secret=True)
    await orator.slash("session start")
    await orator.slash("loge settings", language="en")
    assert labels(asked) == ["My dice", "My sheet"]
    assert "Closed" in reads(ana.find("Reveal"))
