"""A note and a summary keep their shape wherever they are read, however long."""

from tests.look import discord_markdown
from tests.standin import walk

from .reading import chronicle, journal

LETTER = "Cher ami,\n\nNe venez *jamais*.\n- une clef\n||Il est mort.||"
QUOTED = "> Cher ami,\n> \n> Ne venez *jamais*.\n> - une clef\n> ||Il est mort.||"


async def written(player, words, **more):
    await player.slash("note", text="Un brouillon", **more)
    return await player.fill("Corriger…", {"text": words})


async def test_a_letter_is_the_same_on_its_card_in_the_journal_and_in_the_chronicle(ana):
    assert QUOTED in await written(ana, LETTER, title="La lettre")
    assert f"La lettre\n{QUOTED}" in await journal(ana)
    markdown = "*\n  > Cher ami,\n  > \n  > Ne venez *jamais*.  \n  > - une clef\n  > \n  > ||Il est mort.||\n"
    assert markdown in await chronicle(ana)
    assert "La lettre Cher ami, Ne venez jamais. • une clef Il est mort." in await chronicle(ana, format="pdf")


async def test_an_untitled_note_of_several_lines_has_a_headline_in_the_chronicle(ana):
    await written(ana, LETTER)
    assert "\n- Note *(" in await chronicle(ana)


async def test_a_recap_and_a_menu_show_no_spoiler_and_a_summary_keeps_its_own_shut(ana, orator):
    await written(ana, LETTER, secret=True)
    secrets = await ana.slash("journal show", only="secrets")
    assert "Cher ami" in str(secrets.message["components"][0]["components"][-1])
    assert "mort" not in str(secrets.message["components"][0]["components"][-1])
    await ana.press("Révéler")
    recap = await orator.slash("session end", summary="Une nuit **blanche**.\n\n||Isaac ment.||")
    assert "> Une nuit blanche.\n> \n> ||Isaac ment.||" in recap
    assert "« Cher ami, Ne venez *jamais*. • une clef ▒▒▒ »" in recap and "mort" not in recap
    assert "  > ||Isaac ment.||" in await chronicle(ana)


async def test_a_date_is_discords_on_a_card_and_the_loges_in_a_file(ana, orator):
    await orator.slash("loge settings", timezone="Asia/Tokyo")
    assert "<t:1700000000:R>" in await ana.slash("note", text="Rendez-vous <t:1700000000:R>")
    for options in ({}, {"format": "pdf"}):
        assert "15 novembre 2023, 07:13" in await chronicle(ana, **options)


async def test_the_longest_note_loses_no_word_and_no_page_leaves_its_spoiler_open(ana):
    words = [f"m{number}#" for number in range(660)]
    await written(ana, f"||{' '.join(words)}||")
    page = await ana.slash("journal show", only="story")
    assert "…" in page and len(page.messages) == 1
    menu = next(each for each in walk(page.message) if "options" in each)
    shown = [await ana.press("Lire en entier…", pick=[menu["options"][0]["value"]])]
    while "Suivante ›" in shown[-1].labels and len(shown) < 5:
        shown.append(await ana.press("Suivante ›", shown[-1].message))
    quoted = [line for each in shown for line in each.text.split("\n") if line.startswith("> ")]
    seen = discord_markdown.quotation(quoted)
    assert "".join(each.text for each in seen).split() == words
    assert all("spoiler" in each.marks for each in seen if each.text.strip())
