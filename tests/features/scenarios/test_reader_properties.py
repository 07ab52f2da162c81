"""Seeded scenarios, made of marked words: P… is for players, and O… for Orators."""

import itertools
import random
import re
from dataclasses import replace

import pytest

from bot.features.scenarios import writing
from bot.features.scenarios.reading import Entry, Part, Parts
from bot.model.items import ItemKind

from .files import OURS, read

HEADINGS = {
    ItemKind.NOTE: "Notes",
    ItemKind.PERSON: "PNJ",
    ItemKind.CLUE: "Indices",
    ItemKind.PLACE: "Lieux",
    ItemKind.FIGHT: "Combats",
}
BLOCKS = [
    *("O", "O *O* **O**", "- O\n  - O", "1. O", "O\n---", "***", "| O | O |\n|--|--|\n| O | O |", "[[O]] [O](a.md)"),
    *(
        "<div>\n<p>O <b>O</b></p>\n</div>",
        "```\n> O\n# O\n```",
        "`O` &amp; \\# O",
        "![O](a.png)",
        "<O O>",
        "O[^1]\n[^1]: O",
    ),
    *("> P", "> P\n>\n> P *P*", "> P\nO", "O\n> P", "> - P\n> - P", "> > P", "> P ![O](b.png)", "> [[O-|P]]", ">P"),
    *("> [!note] O\n> O", "> P\n> [!x]\n> O", "> P ||O|| P", ">! O", "> P %%O%%", "> P <!-- O\n> O -->", "||O||"),
    *("%%\n> O\n\n## O\n%%", "<details><summary>O</summary>\n\n> O\n</details>", "> #### P", "> P <br> P"),
]
TITLES = ["O", "O O", "O (fort)", "O (O)", "**O**", "O <!-- O -->", "Description", "Lieu : O", *HEADINGS.values()]


def scenario(seed, mark=OURS):
    rng, numbers = random.Random(seed), itertools.count()
    pieces = [
        f"{'#' * rng.randint(1, 4)} {rng.choice(TITLES)}" if rng.random() < 0.35 else rng.choice(BLOCKS)
        for _ in range(40)
    ]
    text = "\n\n".join(pieces).replace("O-", "cible")
    return mark + re.sub(r"\b[OP]\b", lambda word: f"{word[0]}x{next(numbers)}", text)


def marked(text, letters="OP"):
    return set(re.findall(rf"[{letters}]x\d+", text))


def words_of(item):
    return " ".join([item.title, *item.headings, item.foes, item.parts.players.text, item.parts.orators.text])


def said(items):
    return {(each.kind, each.title): (each.parts, replace(each.figures, unsure=""), each.foes) for each in items}


@pytest.mark.parametrize("mark", [OURS, ""])
def test_no_word_is_lost_and_players_get_only_theirs(mark):
    for seed in range(60):
        items = (reading := read(text := scenario(seed, mark))).entries
        assert marked(" ".join([reading.title, *map(words_of, items)])) == marked(text), seed
        assert mark or not any(each.parts.players != Part() for each in items), seed
        offered = " ".join((each.quoted or each.parts).players.text for each in items)
        assert marked(offered) == marked(text, "P"), seed


def test_what_is_written_reads_back_the_same():
    for seed in range(60):
        first = read(scenario(seed))
        again = read(writing.write(first.title, first.entries, HEADINGS))
        assert (again.title, said(again.entries)) == (first.title, said(first.entries)), seed


def test_words_typed_in_the_bot_stay_on_their_side_of_an_export():
    signs = ["> ", "# ", "<!--", "-->", "%%", "||", "```", "~~~", "[!x]", ">!", "<details>", "![a](b.png)", "[[", "]]"]
    signs += ["\n", "\n", "\n\n", "\n---\n", "&lt;", "[a]: b", "`", "\\"]
    rng, numbers = random.Random(0), itertools.count()

    def typed(letter):
        return "".join(f"{rng.choice(signs)}{rng.choice(signs)}{letter}x{next(numbers)} " for _ in range(5))

    for _ in range(150):
        parts = Parts(Part(typed("P")), Part(typed("O")))
        written = Entry(ItemKind.CLUE, " ".join(typed("T").split())[:90].strip(), parts)
        item, _ = read(writing.write("Titre", [written, Entry(ItemKind.CLUE, "Fin")], HEADINGS)).entries
        assert (item.title, item.parts.pictures) == (written.title, ())
        assert marked(item.parts.players.text) == marked(parts.players.text), parts
        assert marked(item.parts.orators.text) == marked(parts.orators.text), parts
