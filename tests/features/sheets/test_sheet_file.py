"""Sheet files as people save them, and the page and schema that describe them."""

import json
import re
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.reading.texts import clean_line, clean_text
from bot.features.sheets import sheet_file
from ordo_rules import progression
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import MAX_NUMBER, PUBLIC_TEXTS, SECRET_TEXTS, Atout, Character, Speciality
from ordo_rules.errors import RuleError
from ordo_rules.names import fold
from ordo_rules.vitals import Vitals
from tests.stage import LIVIA, SAMPLES

DOCS = Path(__file__).parents[3] / "docs"
PAGE = (DOCS / "sheet-format.md").read_text(encoding="utf-8")
SCHEMA = (DOCS / "sheet.schema.json").read_text(encoding="utf-8")
SAME = ["livia.json", "same-notepad-bom.json", "same-typed-by-hand.json", "same-utf16.json"]
TYPED = json.dumps(LIVIA, ensure_ascii=False, indent=2)


def sample(name):
    return name, (SAMPLES / name).read_bytes()


@pytest.mark.parametrize("name", SAME)
async def test_each_way_of_saving_livia_exports_as_livia(stage, name):
    ana = stage.member("ana")
    await ana.slash("character import", file=sample(name))
    assert json.loads((await ana.slash("character export")).files["livia.json"]) == LIVIA


@pytest.mark.parametrize(
    ("name", "named"),
    [
        ("wrong-missing-viser.json", ["Viser"]),
        ("wrong-pousser-above-forcer.json", ["Pousser", "Forcer"]),
        ("wrong-unknown-key-atout.json", ["clé atout est"]),
    ],
)
async def test_a_wrong_sample_is_refused_by_its_fault_and_stores_nothing(stage, name, named):
    refusal = (await stage.member("ana").slash("character import", file=sample(name))).refusal
    assert all(words in refusal for words in named)
    assert not any(await stage.stored())


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"\r\n", "file-empty"),
        (TYPED.encode("cp1252"), "file-encoding"),
        (TYPED.replace('"name"', "“name”").encode(), "file-not-json"),
        (TYPED.replace('"sang": 6', '"sang": 6, "sang": 2').encode(), "listed-twice"),
        (TYPED.replace('"agir": 3', '"agir": 3, "Agir": 4').encode(), "listed-twice"),
        (TYPED.replace('"agir": 3', '"agir": 2.5').encode(), "file-bad-value"),
        (TYPED.replace('"agir": 3', '"agir": true').encode(), "file-bad-value"),
        (TYPED.replace('"version": 1', '"version": 2').encode(), "file-version"),
        (TYPED.replace('"conscious"', '"dead"').encode(), "state-mismatch"),
        (b"[]", "file-not-a-sheet"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_could_be_misread_is_refused_with_its_cause(content, code):
    with pytest.raises(RuleError, match=code):
        sheet_file.read(content)


def test_the_schema_is_current():
    assert sheet_file.schema() == SCHEMA


@pytest.mark.parametrize("name", SAME)
def test_the_samples_agree_with_the_schema(name):
    jsonschema.validate(json.loads(sample(name)[1]), json.loads(SCHEMA))


def test_the_schema_refuses_an_unknown_key():
    with pytest.raises(jsonschema.ValidationError, match="atout"):
        jsonschema.validate(json.loads(sample("wrong-unknown-key-atout.json")[1]), json.loads(SCHEMA))


async def test_the_examples_of_the_page_import(stage):
    examples = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)
    assert examples
    for example in examples:
        jsonschema.validate(json.loads(example), json.loads(SCHEMA))
        imported = await stage.member("ana").slash("character import", file=("sheet.json", example.encode()))
        assert json.loads(example)["name"] in imported.public


def test_the_page_lists_every_key():
    assert [key for key in json.loads(SCHEMA)["properties"] if f"`{key}`" not in PAGE] == []


NAMES = st.text(min_size=1, max_size=20).map(clean_line).filter(bool)
LEVELS, COUNTS = st.integers(1, 3), st.integers(0, MAX_NUMBER)


@st.composite
def vitals(draw):
    most, sang = draw(st.integers(1, 20)), draw(st.integers(0, 6))
    dying = {} if sang else draw(st.sampled_from([{}, {"dead": True}, {"agony": 1}, {"agony": 6}]))
    obscur, sacrificed = draw(st.integers(0, most)), draw(st.integers(0, 6 - sang))
    return Vitals(obscur, most, sang, sacrificed, draw(st.integers(0, 6)), draw(COUNTS), **dying)


def named(entries):
    return st.lists(entries, max_size=4, unique_by=lambda each: fold(each.name)).map(tuple)


SHEETS = st.builds(
    Character,
    name=NAMES,
    aptitudes=st.fixed_dictionaries(dict.fromkeys(Aptitude, st.integers(3, 6))),
    specialities=named(st.builds(Speciality, NAMES, st.sampled_from(Aptitude), LEVELS)),
    atouts=named(st.builds(Atout, NAMES, NAMES, LEVELS, st.booleans())),
    vitals=vitals(),
    evolution=COUNTS,
    atout_points=COUNTS,
    **dict.fromkeys(PUBLIC_TEXTS + SECRET_TEXTS, st.text(max_size=30).map(clean_text)),
)


@given(SHEETS)
def test_export_then_import_loses_nothing(sheet):
    assert sheet_file.read(sheet_file.write(sheet)) == sheet


def test_a_sheet_at_the_highest_numbers_can_still_be_exported_after_a_scenario():
    highest = MAX_NUMBER
    sheet = replace(sheet_file.read(TYPED.encode()), evolution=highest, vitals=Vitals(obscur_max=highest))
    for rewarded in (progression.award(sheet, 100), progression.dilemme(sheet)):
        assert sheet_file.read(sheet_file.write(rewarded)) == rewarded
