"""Seeded fuzzing of the parsers: a value, or a refusal that can be put into words. Never a crash."""

import copy
import json
import random
from contextlib import contextmanager

import pytest

from bot.core.reading import notation
from bot.features.sheets import sheet_file, sheet_schema
from bot.features.sheets.drafting import draft_fields
from bot.ui.delivery import custom_ids
from bot.ui.drawing.posts import MOST_TEXT, size
from bot.ui.drawing.wording import Wording
from ordo_rules.errors import RuleError

from ..stage import LIVIA

PIECES = [
    *"0123456789DdRr/:=()+-,.  \n\t*_`@#\\\"'{}[]",
    *("4D", "2R", "d6", "999999999999", "difficulty:", "difficulté ", "écoute", "Savoir-faire", "pistolet", "Agir"),
    *("Papa (Bibliothèque) 2R", " (Viser) 1R", "agony", "dead", "\0", "\u0301", "\u200b", "\u202e", "\u2028"),
    *("\N{ARABIC-INDIC DIGIT THREE}", "²", "½", "\N{FULLWIDTH DIGIT FOUR}", "ß", "İ", "\ufdfa", "🎲", "x" * 70),
]
SHEET = sheet_file.read(json.dumps(LIVIA).encode())
KEYS = [*sheet_schema.SheetFile.model_fields, "level", "dormant", "\ud800", ""]

rounds = pytest.mark.parametrize("rounds", [2000, pytest.param(100_000, marks=pytest.mark.stress)])


def words(chance):
    return "".join(chance.choices(PIECES, k=chance.choice([0, 1, 1, 2, 2, 3, 5, 12])))


def assert_worded(refusal):
    for language in ("fr", "en"):
        assert 0 < size(Wording(language).problem(refusal)) < MOST_TEXT


@contextmanager
def outcome(seen, given):
    try:
        yield
        seen.add("value")
    except RuleError as refusal:
        assert_worded(refusal)
        seen.add(refusal.code)
    except Exception as crash:
        crash.add_note(f"given {given!r}")
        raise


@rounds
def test_any_notation_gives_a_value_or_a_refusal(rounds):
    chance, seen = random.Random(1), set()
    for _ in range(rounds):
        typed = words(chance)
        with outcome(seen, typed):
            rest, difficulty = notation.split_difficulty(typed, chance.choice([None, 2]))
            assert difficulty in (None, *range(6))
            if pool := notation.pool(rest):
                assert pool.dice <= 20 and pool.rerolls <= 10
            else:
                notation.named(rest, SHEET, chance.choice([None, None, words(chance)]))
        with outcome(seen, typed):
            assert 1 <= notation.weapon(typed).dice <= 20
        with outcome(seen, typed):
            assert 0 <= notation.number(typed, "field") <= 9999
        assert custom_ids.read(f"ordo:{typed}") is None
    assert {"value", "name-unknown", "name-ambiguous", "typed-too-long", "not-a-number"} <= seen


@rounds
def test_any_form_gives_a_sheet_that_can_be_exported_or_names_its_problems(rounds):
    chance, fields, accepted = random.Random(2), list(draft_fields.written(SHEET)), 0
    for _ in range(rounds):
        form = {name: words(chance) for name in chance.sample(fields, chance.randint(1, 2))}
        reading = draft_fields.read(SHEET, form)
        for problem in reading.problems:
            assert_worded(problem)
        if not reading.problems:
            accepted += 1
            assert sheet_file.read(sheet_file.write(reading.sheet)) == reading.sheet, form
    assert 0 < accepted < rounds


def mutated(chance):
    node = sheet = copy.deepcopy(LIVIA)
    key = chance.choice([*node])
    while isinstance(node[key], dict | list) and chance.random() < 0.8:
        node = node[key]
        key = chance.choice([*node] if isinstance(node, dict) else range(len(node)))
    odd = [None, True, -1, 0, 1, 7, 2.5, 1e400, 10**30, [], {}, [[]], "\ud800", words(chance), words(chance)]
    if chance.random() < 0.15:
        del node[key]
    elif isinstance(node, dict) and chance.random() < 0.3:
        node[chance.choice([*KEYS, words(chance)])] = chance.choice(odd)
    else:
        node[key] = chance.choice(odd)
    content = bytearray(json.dumps(sheet).encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"])))
    if chance.random() < 0.2:
        at = chance.randrange(len(content))
        content[at : at + chance.choice([0, 1, 5, 5000])] = chance.randbytes(chance.randint(0, 3))
    return bytes(content)


@rounds
def test_any_file_gives_a_sheet_that_can_be_exported_or_a_refusal(rounds):
    chance, seen = random.Random(3), set()
    for _ in range(rounds):
        content, sheet = mutated(chance), None
        with outcome(seen, content):
            sheet = sheet_file.read(content)
        assert sheet is None or sheet_file.read(sheet_file.write(sheet)) == sheet, content
    assert {"value", "file-not-json", "file-encoding", "file-unknown-key", "file-bad-value"} <= seen
