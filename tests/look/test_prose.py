"""Prose keeps its shape and nothing else, whatever is typed, in Discord, in a Markdown file and on a label."""

import random
import re
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt

from bot.core.reading import prose
from bot.core.reading.prose import Mark
from bot.core.reading.texts import clean_prose
from bot.model.items import Part
from bot.model.upgrades import Upgrade
from bot.ui.drawing.marked import LONGEST
from bot.ui.drawing.posts import size
from bot.ui.drawing.wording import Medium, Wording

from . import discord_markdown

SAY, DOCUMENT, LABEL = (Wording("fr", medium) for medium in Medium)
SIGNS = [
    *("*", "**", "***", "_", "__", "||", "|", "~~", "`", "```", "\\", "[", "]", "(", ")", "](", "<", ">", "#", ":"),
    *(".", "!", "«", "»", "’", "&", "&amp;", "-", "=", "@everyone", "@here", "🜂", "é"),
    *(" ", " ", " ", " ", "\n", "\n", "\n\n", "\n- ", "\n  - ", "\n* ", "\n1. ", "\n2. ", "\n1914. ", "\n    "),
    *("\n# ", "\n-# ", "\n> ", "\n>>> ", "\n---\n", "\n===\n", "</roll:1>", "<b>", "<!--", "www.ordo.fr", ":smile:"),
    *(
        "https://ordo.fr/a_b__c ",
        "<https://ordo.fr>",
        "[ici](https://ordo.fr)",
        "<t:1700000000:R>",
        "<@12>",
        "<:a_b:3>",
    ),
]
WORD = re.compile(r"m[0-9]+t")


def typed(seed, length=30):
    chance = random.Random(seed)
    return clean_prose(
        "".join(f"m{n}t" if chance.random() < 0.4 else chance.choice(SIGNS) for n in range(length)), 10**6
    )


def marks_of_words(spans):
    """Those of each word's first letter."""
    text = "".join(words for words, _ in spans)
    at = [marks for words, marks in spans for _ in words]
    return [(found[0], at[found.start()]) for found in WORD.finditer(text)]


def meant(words):
    spans = [span for line in prose.read(words) for span in (*line.spans, prose.Span("\n"))]
    kept = (
        (each.text, each.marks if each.kind is prose.Kind.WORDS else each.marks & ~Mark.UNDERLINE) for each in spans
    )
    return marks_of_words([(text, {mark.name.lower() for mark in marks}) for text, marks in kept])


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        ("Cher ami,\n\n\n\nNe venez pas.\nIsaac", ["Cher ami,", "", "Ne venez pas.", "Isaac"]),
        ("**gras**, *penché*, _aussi_, __souligné__", ["**gras**, *penché*, *aussi*, __souligné__"]),
        ("**Nom : **Isaac", ["**Nom :** Isaac"]),
        ("||un\n\ndeux|| trois||", ["||un||", "", r"||deux\|\| trois||"]),
        ("x||y puis ||secret|| fin", [r"x||y puis \|\|secret|| fin"]),
        ("x||y", [r"x\|\|y"]),
        ("||code\n1. deux||", ["||code||", r"||1\. deux||"]),
        ("* un\n    * deux\n1. a\n2. b", ["- un", "  - deux", "1. a", "2. b"]),
        ("1. a\n5. b", ["1. a", r"5\. b"]),
        ("Voir https://ordo.fr/a_(b)_c. <t:1700000000:R>", ["Voir <https://ordo.fr/a_(b)_c>. <t:1700000000:R>"]),
        ("[ici](https://ordo.fr)", [r"\[ici\](<https://ordo.fr>)"]),
        ("# Titre\n-# petit\n> cité\n---", [r"\# Titre", r"-\# petit", r"\> cité", r"\---"]),
        ("5 * 3, mot_de_passe, \\*tel quel\\*", [r"5 \* 3, mot\_de\_passe, \*tel quel\*"]),
    ],
)
def test_what_is_kept(words, lines):
    assert SAY.prose(clean_prose(words)) == [f"> {each}" for each in lines]


@pytest.mark.parametrize("length", [6, 30])
def test_discord_shows_every_word_with_its_marks_and_nothing_forbidden(length):
    for seed in range(1000):
        words = typed(seed, length)
        seen = marks_of_words(discord_markdown.quotation(SAY.prose(words)))
        assert [word for word, _ in seen] == WORD.findall(words), words
        assert seen == meant(words), words


@pytest.mark.parametrize("opening", ["||", "**", "__*", ""])
@pytest.mark.parametrize("filler", ["m{}t ", "m{}t#*a*🜂", "m{}t<@12>https://ordo.fr "])
def test_a_line_longer_than_a_page_is_cut_with_its_marks_closed(opening, filler):
    words = f"{opening}{''.join(map(filler.format, range(900)))}fin{opening[::-1]}"
    lines = SAY.prose(words)
    assert len(lines) > 1 and all(size(each) <= LONGEST + 20 for each in lines)
    seen = [each for each in discord_markdown.quotation(lines) if each.text != "\n"]
    assert marks_of_words(seen) == meant(words)


def test_a_markdown_file_has_every_word_with_its_marks_and_no_other_structure():
    allowed = {"blockquote", "paragraph", "bullet_list", "ordered_list", "list_item", "inline"}
    allowed |= {"text", "hardbreak", "softbreak", "em", "strong", "link", "html_inline"}
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    for seed in range(1000):
        words, spans, marks = typed(seed), [], set()
        blocks = markdown.parse("\n".join(DOCUMENT.prose(words)))
        for token in (each for block in blocks for each in (block, *(block.children or ()))):
            kind = token.type.removesuffix("_open").removesuffix("_close")
            assert kind in allowed, words
            assert token.content in ("<u>", "</u>") or kind != "html_inline", words
            assert token.markup == "autolink" or kind != "link", words
            marks = marks ^ {"em": {"italic"}, "strong": {"bold"}, "html_inline": {"underline"}}.get(kind, set())
            spans.append((token.content if kind == "text" else " ", marks))
        assert marks_of_words(spans) == [(word, marks - {"spoiler"}) for word, marks in meant(words)], words


def test_no_excerpt_shows_a_spoiler_or_leaves_a_mark_open():
    for seed in range(500):
        words = typed(seed)
        open_words = [word for word, marks in meant(words) if "spoiler" not in marks]
        assert WORD.findall(prose.plain(words)) == WORD.findall(LABEL.excerpt(words, 4000)) == open_words
        seen = discord_markdown.inline(SAY.excerpt(words, 1 + seed % 60))
        shown = WORD.findall("".join(each.text for each in seen))
        assert shown == open_words[: len(shown)]


def test_a_note_of_an_earlier_release_reads_as_it_did():
    for seed in range(1000):
        words = " ".join(typed(seed, 12).split())
        card = {"kind": "note", "id": 1, "author": 1, "text": {"words": words, "by": 1}}
        lines = prose.read(Upgrade(2).record("card", card)["text"]["words"])
        spans = [span for line in lines for span in line.spans]
        assert "".join(each.text for each in spans) == words
        assert not any(each.marks or each.kind is prose.Kind.DATE for each in spans), words


def test_plain_words_do_not_load_the_parser():
    script = (
        "import sys, bot.client; from bot.ui.drawing.wording import Wording;"
        "Wording('fr').prose('Cher ami,\\n\\nNe venez pas : c’est loin - très loin.');"
        "sys.exit('markdown_it' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("end", ["|| m2t", "|| m2t ||m3t", "|| m2t || m3t || m4t || m5t"])
@pytest.mark.parametrize("start", ["m0t ||", "m0t || m6t || m7t ||"])
def test_a_spoiler_that_runs_over_several_pieces_covers_each(start, end):
    pieces = Part.of(start + "m1t " * 2500 + end, by=1).pieces
    seen = [each for index in range(len(pieces)) for each in meant(prose.piece(pieces, index))]
    assert len(pieces) > 2 and seen == meant("".join(each.words for each in pieces))


@pytest.mark.parametrize("length", range(3990, 4002))
def test_the_beginning_of_a_long_text_shows_no_spoiler_wherever_it_ends(length):
    words = f"m0t ||{'m1t ' * 1000}"[:length] + "|| m2t" * 100 + "||"
    assert LABEL.excerpt(words, 8).startswith(f"m0t {prose.HIDDEN}") and "m1t" not in LABEL.excerpt(words, 5000)
