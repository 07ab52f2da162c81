"""What a search finds, in what order, and what it shows."""

import pytest

from bot.ui.drawing.markup import title
from tests.features.scenarios.loge import load
from tests.standin import text

from .searching import listed, search


async def test_a_question_finds_the_cellar_first_then_what_speaks_of_it(olga, ana):
    await ana.slash("say", text="Qui a la clé de la cave ?")
    await ana.slash("say", text="On sait tout de la vente.")
    for question in ("que sait-on de la cave ?", "What do we know about the CAVES?", "cave"):
        found = await search(olga, question)
        assert listed(found) == ["La cave", "La lettre", "Livia"]
    assert f"Ne descendez jamais à la {title('cave.')} Les chevaux" in text(found.message)
    assert "La cave · Lieux\n> Voûtée, humide." in found
    assert "Une trappe mène aux égouts" in await olga.press("📍 La cave · Lieux")


@pytest.mark.parametrize("typed", ["cheval", "CHEVAUX", "Chevàl"])
async def test_case_accents_and_plurals_do_not_count(olga, typed):
    assert sorted(listed(await search(olga, typed))) == ["La lettre", "Le journal"]


@pytest.mark.parametrize(
    ("typed", "opened"),
    [
        ("la CAVE", "Une trappe"),
        ("oeil", "Le journal"),
        ("cle perdue", "Le journal"),
        ("journaux", "Le journal"),
        ("égout", "Une trappe"),
        ("russes", "L'embuscade"),
        ("feldman", "Il ment"),
        ("antiquaires", "Isaac Feldman"),
        ("Feldman vente", "Il ment"),
        ("Feldmna", "Il ment"),
        ("la letre", "Dans le tiroir"),
        ("enbuscade", "L'embuscade"),
        ("embus", "L'embuscade"),
    ],
)
async def test_a_title_or_the_only_match_opens(olga, typed, opened):
    found = await search(olga, typed)
    assert opened in found and "Révéler" in found.labels and not found.public


async def test_a_match_that_lacks_a_word_is_listed_after_the_others_and_never_opened(olga):
    assert listed(await search(olga, "cave chevaux")) == ["La lettre", "La cave", "Le journal"]
    assert listed(await search(olga, "trappe zeppelin")) == ["La cave"]


async def test_a_word_that_is_there_is_not_taken_for_a_slip(olga):
    await olga.slash("note", title="La cage", text="Elle est vide.")
    assert listed(await search(olga, "cave")) == ["La cave", "La lettre"]
    assert sorted(listed(await search(olga, "cake"))) == ["La cage", "La cave"]


@pytest.mark.parametrize(
    ("word", "opened"), [("embuscade", "L'embuscade"), ("feldman", "Il ment"), ("isaac", "Il ment")]
)
async def test_a_slip_is_forgiven_wherever_it_falls(olga, word, opened):
    for at in range(len(word)):
        start, letter, end = word[:at], word[at], word[at + 1 :]
        for middle in ("", "k", f"k{letter}"):
            assert opened in await search(olga, start + middle + end)
        assert opened in await search(olga, start + end[:1] + letter + end[1:])


async def test_part_of_a_word_matches_no_text(olga):
    assert "Rien de tel" in await search(olga, "trap")
    assert "Rien de tel" in await search(olga, "rappe")


async def test_lines_and_summaries_are_found_and_read_again(olga, ana):
    await olga.slash("session start")
    await ana.slash("say", text="Le phare est éteint.\n\nDepuis **mardi**.")
    await olga.slash("session end", summary="Ils ont rallumé le phare.")
    found = await search(ana, "phare")
    assert listed(found) == ["Résumé de la séance 1", "Livia"] and "Livia · séance 1" in found
    assert "Depuis mardi" in await ana.press("💬 Livia · Le phare est éteint.")
    assert "Ils ont rallumé le phare." in await search(ana, "rallume")
    assert "Depuis mardi" in await search(ana, "Livia")


async def test_every_match_is_on_one_page_even_after_a_restart(stage, olga):
    for number in range(12):
        await olga.slash("note", title=f"Маяк {number}" if number % 3 else "Маяк", text="Il est éteint.")
    pages = [listed(await search(olga, "маяк"))]
    await stage.restart()
    pages += [listed(await olga.press("Suivante ›")), listed(last := await olga.press("Suivante ›"))]
    newest_first = [f"Маяк {number}" if number % 3 else "Маяк" for number in range(11, -1, -1)]
    assert [each for page in pages for each in page] == newest_first and "Suivante ›" not in last.labels
    assert listed(await olga.press("‹ Précédente")) == pages[1]


async def test_the_button_asks_for_words(olga):
    await olga.slash("dossier")
    assert listed(await olga.fill("Chercher…", {"search": "cave"})) == ["La cave", "La lettre"]
    assert "Rien de tel" in await olga.fill("Chercher…", {"search": "\u200b"})


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("", ["La lettre", "Le journal", "La cave", "L’embuscade", "Isaac Feldman"]),
        ("le", ["La lettre", "Le journal"]),
        ("CA", ["La cave"]),
        ("la lettres", ["La lettre"]),
        ("fel is", ["Isaac Feldman"]),
        ("que sait-on de la cav", ["La cave"]),
        ("journaux", ["Le journal"]),
        ("jounral", ["Le journal"]),
        ("feldmen", ["Isaac Feldman"]),
        ("tiroir", []),
    ],
)
async def test_titles_are_suggested_as_one_types(olga, typed, offered):
    assert await olga.suggestions("dossier", "search", typed) == offered


async def test_with_nothing_in_the_loge_the_help_is_offered(stage):
    ana = stage.member("ana")
    found = await search(ana, "comment soigner l’agonie ?")
    assert found.labels[0] == "Sang, soins et agonie"
    assert "Endurer" in await ana.press(found.labels[0])
    assert (await search(ana, "zeppelin")).labels == ["Chercher…", "‹ Dossier"]


async def test_a_passage_is_short_and_holds_the_words_wherever_they_are(olga):
    filler = "Il pleut sur la ville. " * 2000
    await load(olga, f"# Un\n{filler}Un phare.\n\n{filler}Le phare du gardien. {filler}\n# Deux\nUn phare", "long")
    passage = (await search(olga, "gardien phare")).text.splitlines()[2]
    assert "Le phare du gardien." in passage and len(passage) < 140
    assert passage.startswith("> …") and passage.endswith("…")


@pytest.mark.parametrize("secret", ["||le zqcoupable au phare||", "||zqcoupable\nau phare\nzqcoupable||"])
async def test_no_passage_opens_a_spoiler(olga, ana, secret):
    await ana.slash("note", text=f"Je sais : {secret} ce soir")
    await ana.slash("say", text=f"Au phare, {secret}")
    found = await search(ana, "phare")
    assert len(listed(found)) == 2 and "▒▒▒" in found
    assert "zqcoupable" not in str(found.messages)


async def test_what_is_typed_and_what_is_found_stay_text(olga, ana):
    await ana.slash("note", title="# [a](https://b.c) @everyone", text="# phare @everyone [ici](https://x.y) `a`")
    await ana.slash("note", text="phare 100% _sûr_")
    shown = text((await search(ana, "phare")).message)
    assert "@everyone" not in shown and "[ici](" not in shown and "[a](" not in shown and "\n# " not in shown
    for typed in ("%", "_", "'; --", "\\", "?", "🙂", "p%e", "ﷺ" * 200, "z" * 200):
        assert "Rien de tel" in await search(ana, typed)
        assert len(await ana.suggestions("dossier", "search", typed)) <= 1


async def test_a_line_found_by_its_speaker_quotes_what_was_said(ana):
    await ana.slash("say", text="Le phare est éteint.")
    await ana.slash("say", text="Depuis mardi.")
    found = await search(ana, "livia")
    assert "> Le phare est éteint." in found and "> Depuis mardi." in found and "> Livia" not in found
