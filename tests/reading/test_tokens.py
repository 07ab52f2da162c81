"""The tokens and numbers that every reader shares."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.reading.numbers import dice_at, number_at, rerolls_at
from bot.core.reading.tokens import tokenise


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Jean-Pierre, l’épée", "WORD:jeanpierre SIGN:, WORD:l WORD:epee"),
        ("4D2R 1d6 x3", "DICE:4d REROLLS:2r DICE:1d6 WORD:x NUMBER:3"),
        ("3dogs 2Russes", "NUMBER:3 WORD:dogs NUMBER:2 WORD:russes"),
        ("Agir ●●○\r\nO'Brien", "WORD:agir PIPS:●●○ BREAK:\r\n WORD:obrien"),
    ],
)
def test_text_is_split_into_tokens(text, tokens):
    assert " ".join(f"{each.kind.name}:{each.key}" for each in tokenise(text)) == tokens


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text() | st.text("0123456789dDrR l’-é●○\n"))
def test_no_character_is_lost(text):
    tokens = tokenise(text)
    assert all(text[each.start : each.end] == each.text for each in tokens)
    assert "".join("".join(each.text for each in tokens).split()) == "".join(text.split())


@pytest.mark.parametrize(
    ("read", "text", "found"),
    [
        (number_at, "12 loups", (12, 1)),
        (number_at, "Dix-sept", (17, 1)),
        (number_at, "half a dozen thugs", (6, 3)),
        (number_at, "loups", None),
        (dice_at, "4d6", (4, 1)),
        (dice_at, "quatre dés", (4, 2)),
        (dice_at, "1d20", None),
        (dice_at, "2 d’entre eux", None),
        (rerolls_at, "2 rerolls", (2, 2)),
    ],
)
def test_numbers_come_in_digits_or_in_words(read, text, found):
    assert read(tokenise(text), 0) == found
