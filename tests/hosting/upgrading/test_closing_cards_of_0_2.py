"""The recaps and fights that release 0.2.0 stored and posted are now drawn from the journal."""

import gzip

from tests.stage import reads

from .test_first_release import chronicle
from .test_second_release import MESSAGES, people  # noqa: F401

FIGHTS_END, WOUND_OF_MARC, SEANCE_END = 41, 42, 45


def posted(dc, heading):
    """As it was, and as it is."""
    key = next(key for key, each in MESSAGES.items() if reads(each).startswith(heading))
    return reads(MESSAGES[key]), dc.messages[key]


async def test_a_recap_keeps_its_story_and_follows_an_undo(dc, people):  # noqa: F811
    before, recap = posted(dc, "## Fin de la séance 1")
    await people["olga"].slash("undo", entry=WOUND_OF_MARC)
    story, _, standings = before.partition("- Combat contre Boris")
    marc = standings[standings.index("-# Marc") : standings.index("-# Zqxena")]
    lines = {each.removeprefix("> ") for each in reads(recap).splitlines()}  # the summary is now a quotation
    assert set(story.splitlines()) < lines  # with the note of a channel that has the same gate
    assert reads(recap).count("- Combat contre Boris") == 1 and "Au combat" not in reads(recap)
    assert reads(recap).endswith(standings[standings.index("-# Livia") :].replace(marc, ""))


async def test_a_closing_card_is_drawn_as_it_was(dc, people):  # noqa: F811
    before, card = posted(dc, "Combat terminé")
    card["components"] = []
    await people["olga"].slash("undo", entry=16)  # some Obscur, spent before that fight
    assert reads(card) == before


async def test_a_summary_can_be_corrected_and_withdrawn(dc, people):  # noqa: F811
    olga, (_, closing), (_, opening) = people["olga"], posted(dc, "## Fin de la"), posted(dc, "## Début de la séance 2")
    await olga.slash("journal show", only="story", seance=1)
    opened = await olga.press("Corriger un résumé…", pick=[str(SEANCE_END)])
    await olga.fill("Corriger…", {"text": "La Loge a trouvé le puits"}, opened.messages[-1])
    assert closing["id"] not in dc.messages  # it showed the command, with the former words
    for text in (reads(opening), await chronicle(people["dan"])):
        assert "le puits" in text and "trouvé la cave" not in text
    await olga.press("Retirer", opened.messages[-1])
    assert "le puits" not in reads(opening) + await chronicle(people["dan"])


async def test_an_undone_summary_is_in_no_journal_or_file(people):  # noqa: F811
    (file,) = (await people["olga"].slash("loge export")).files.values()
    assert "Résumé annulé" not in await chronicle(people["dan"]) + gzip.decompress(file).decode()


async def test_their_entries_still_undo_and_redo(stage, people):  # noqa: F811
    olga = people["olga"]
    await olga.slash("fight end")
    for later in (51, 48, 47, 46, SEANCE_END, FIGHTS_END):
        assert f"Annulation du n° {later}" in await olga.slash("undo", entry=later)
    undoing = (await stage.stored())[2][-1].number
    assert "Victoire des Magisters" not in await chronicle(olga)
    await olga.slash("undo", entry=undoing)
    assert "Victoire des Magisters" in await chronicle(olga)
