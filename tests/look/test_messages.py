"""No message is missing in either language."""

import ast
import re
from dataclasses import fields
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
import ordo_rules
from bot.features.help.help import Topic
from bot.features.sheets.drafting.draft_fields import SECTIONS, TEXTS
from bot.i18n import LOCALES
from bot.model.cards import Card, DiceCard
from bot.model.magister import GAUGES
from bot.model.phrases import encode
from bot.model.records import KINDS
from ordo_rules.aptitudes import Aptitude
from ordo_rules.checks import Verdict
from ordo_rules.hazards import Fire, Vehicle
from ordo_rules.house_rules import HouseRules
from ordo_rules.npcs import NpcLevel
from ordo_rules.vitals import State

LANGUAGES = ("fr", "en")
# The functions that take a key, with its position and the prefix that they give it.
WORDING = {"term": (0, ""), "say": (0, ""), "label": (0, ""), "described": (0, ""), "text": (1, "")}
WORDING |= {"RuleError": (0, "refusal-"), "require": (1, "refusal-")}


class Contents(Visitor):
    """A message's variables, and its wording with ``X`` for each of them."""

    def __init__(self, message):
        self.variables, self.words = set(), ""
        self.visit(message.value)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)
        self.words += "X"

    def visit_TextElement(self, node):
        self.words += node.value

    visit_StringLiteral = visit_TextElement


@cache
def entries(language):
    files = sorted((LOCALES / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8"), with_spans=False).body]


@cache
def catalogue(language):
    return {each.id.name: Contents(each) for each in entries(language) if isinstance(each, ftl.Message)}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@cache
def named_in_source():
    """Each key that the source spells out, with the values given to it, or None if they are not spelt out."""
    found = []
    for file in (each for package in (bot, ordo_rules) for each in Path(package.__file__).parent.rglob("*.py")):
        for call in (each for each in ast.walk(ast.parse(file.read_bytes())) if isinstance(each, ast.Call)):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
            is_sql = "db" in (file.parent.name, file.parent.parent.name) and name in ("label", "text")
            position, prefix = WORDING[name] if name in WORDING and not is_sql else (len(call.args), "")
            given = {each.arg for each in call.keywords}
            for key in literals(call.args[position]) if position < len(call.args) else ():
                found.append((prefix + key, None if None in given else given))
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_files_hold_no_syntax_error_and_no_key_twice(language):
    assert not [each.content for each in entries(language) if isinstance(each, ftl.Junk)]
    keys = sorted(each.id.name for each in entries(language) if isinstance(each, ftl.Message))
    assert keys == sorted(catalogue(language))


def test_both_languages_have_the_same_keys_and_variables():
    french, english = ({key: each.variables for key, each in catalogue(language).items()} for language in LANGUAGES)
    assert french == english


def test_every_key_and_refusal_that_the_source_names_is_worded():
    keys = {key for key, _ in named_in_source()}
    assert {"entry-roll", "button-obscur", "welcome", "refusal-dead", "refusal-no-such-entry"} <= keys
    assert not keys - set(catalogue("fr"))


def test_the_source_gives_each_message_its_variables():
    wanted = {key: each.variables for key, each in catalogue("fr").items()}
    assert not [key for key, given in named_in_source() if given is not None and wanted.get(key, set()) - given]


def named_cards():
    """The kinds that can wait in public, and so be listed, pinged for or cancelled under their name."""

    def can_wait(card):
        return card.STAKES if card.pending is DiceCard.pending else card.pending is not Card.pending

    return {kind for kind, card in KINDS["card"].items() if can_wait(card) and not card.SCRATCH}


def test_only_a_card_that_can_wait_needs_a_name():
    assert {"ask", "aid", "combat", "offer"} <= named_cards()
    assert not {"roll", "approval", "recap", "tour", "draft"} & named_cards()


def test_every_key_that_the_source_composes_is_worded():
    keys = {encode(each)["term"] for kind in (Verdict, State, NpcLevel, Fire, Vehicle, Topic) for each in kind}
    families = {
        "help": Topic,
        "now": State,
        "about": Aptitude,
        "setting": [each.name for each in fields(HouseRules)],
        "card": named_cards(),
        "section": SECTIONS,
        "gauge": GAUGES,
        "field": TEXTS,
        "difficulty": range(6),
        "dice-level": range(7),
        "health": range(1, 7),
        "language": LANGUAGES,
    }
    keys |= {f"{family}-{getattr(each, 'value', each)}" for family, members in families.items() for each in members}
    assert not keys - set(catalogue("fr"))


@pytest.mark.parametrize(
    "fault",
    [r"['\"]", r"\.\.\.", r"(?<![\u00a0\u202f])[:;!?»%]", r"«(?![\u00a0\u202f])", r"n°(?![\u00a0\u202f])"],
    ids=["straight quote", "three dots", "no-break space before", "no-break space after «", "after n°"],
)
def test_french_typography_holds(fault):
    prose = {key: re.sub(r"`[^`]*`|<[^>]*>|https?://\S+", "X", each.words) for key, each in catalogue("fr").items()}
    assert not [key for key, words in prose.items() if re.search(fault, words)]
