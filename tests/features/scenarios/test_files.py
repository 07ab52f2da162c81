"""Files and zips as each system saves them, and those that are refused."""

import unicodedata
import zipfile

import pytest

from bot.features.scenarios import example, limits
from ordo_rules.errors import RuleError
from tests.docs.example import ZIP

from .files import by_title, kinds, read, zipped

TEXT = (example.FOLDER / "horloger.md").read_text(encoding="utf-8")
SAVED = {
    "Windows": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "ANSI": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "Unicode": TEXT.encode("utf-16"),
    "old Mac": TEXT.replace("\n", "\r").encode(),
    "decomposed": unicodedata.normalize("NFD", TEXT).encode(),
    "trailing spaces": f"\n{TEXT}".replace("\n", "  \n").encode(),
    "no last line break": TEXT.strip().encode(),
    "French spaces": TEXT.replace("ordo: 1", "ordo\xa0: 1").replace("# ", "#\xa0").replace("> ", ">\xa0").encode(),
    "quoted property": TEXT.replace("ordo: 1", 'ordo: "1"').encode(),
    "compact": TEXT.replace("\n\n#", "\n#").replace("\n\n>", "\n>").replace("> ", ">").encode(),
    "underlined": TEXT.replace("## Lieux", "Lieux\n-----").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_the_example_reads_the_same_however_it_is_saved(how):
    assert read(SAVED[how]) == read(TEXT)


def test_a_stray_byte_order_mark_garbles_nothing():
    (item,) = read("tags: a\n\n\ufeffHe can’t.").entries
    assert item.parts.orators.text == "tags: a\n\nHe can’t."


def test_the_docs_offer_the_example_as_it_is():
    assert read(ZIP.read_bytes(), ZIP.name) == read(example.zipped(), example.NAME)


def unmarked(entries, encoding):
    """A zip that does not say what its names are in."""
    stand_ins = {name: chr(ord("A") + at) * len(name.encode(encoding)) for at, name in enumerate(entries)}
    content = zipped({stand_ins[name]: data for name, data in entries.items()})
    for name, stand_in in stand_ins.items():
        content = content.replace(stand_in.encode(), name.encode(encoding))
    return content


VAULT = {"PNJ/Élodie À.md": "Vue ![](../Pièces/c%C3%B4te%20est.png)", "Pièces/côte est.png": b"1", "Été.md": "Chaud."}


def decomposed(entries):
    return {unicodedata.normalize("NFD", name): data for name, data in entries.items()}


@pytest.mark.parametrize(
    "content",
    [
        unmarked(VAULT, "cp850"),
        zipped({name.replace("/", "\\"): data for name, data in VAULT.items()}),
        unmarked(
            decomposed({f"port/{name}": data for name, data in VAULT.items()})
            | {"__MACOSX/port/._Ete.md": b"\0\5", "port/.DS_Store": b"\0"},
            "utf-8",
        ),
        zipped(VAULT | {".obsidian/app.json": "{}", ".trash/Vieux.md": "Jeté.", "PNJ/": ""}),
        zipped({"Part-1.zip": zipped(VAULT)}),
    ],
    ids=["Windows", "PowerShell", "macOS", "Obsidian", "wrapped"],
)
def test_a_zip_reads_the_same_whoever_made_it(content):
    reading = read(content, "port.zip")
    assert reading == read(zipped(VAULT), "port.zip")
    assert reading.entries[1].parts.pictures == ("Pièces/côte est.png",)


def test_notion():
    page, table = f"Le port {'a1' * 16}", f"PNJ {'b2' * 16}"
    export = {
        f"{page}.md": "# Le port\nBrume.",
        f"{page}/{table}.csv": "Nom\nUgo",
        f"{page}/{table}/Ugo {'c3' * 16}.md": "# Ugo\nDocker.",
    }
    reading = read(export, "Export-1234.zip")
    assert (reading.title, len(reading.ignored), kinds(export)) == ("Le port", 1, {"Le port": "note", "Ugo": "person"})


def test_the_nearest_picture_of_a_name_is_taken_and_the_other_is_a_note():
    found = by_title({"a/Un.md": "![[Plan.PNG]]", "a/img/plan.png": b"1", "b/plan.png": b"2"})
    assert (found["Un"].parts.pictures, found["plan"].parts.pictures) == (("a/img/plan.png",), ("b/plan.png",))


def with_header(content, at, value):
    """One byte of the first entry of the zip's directory."""
    at += content.index(b"PK\x01\x02")
    return content[:at] + bytes([value]) + content[at + 1 :]


GOOD = zipped({"a.md": "Un texte. " * 50}, zipfile.ZIP_STORED)
REFUSED = {
    "scenario-wrong-file": ("a.docx", lambda: GOOD),
    "scenario-not-text": ("a.md", lambda: bytes(range(256))),
    "scenario-nothing": ("a.md", lambda: b"---\nordo: 1\n---\n## PNJ\n"),
    "scenario-other-form": ("a.md", lambda: b"---\nordo: 2\n---\nUn texte."),
    "scenario-zip-empty": ("a.zip", lambda: zipped({"a.pdf": "x"})),
    "scenario-zip-damaged": ("a.zip", lambda: GOOD.replace(b"texte", b"autre")),
    "scenario-zip-encrypted": ("a.zip", lambda: with_header(GOOD, 8, 1)),
    "scenario-zip-method": ("a.zip", lambda: with_header(GOOD, 10, 9)),
    "scenario-zip-too-deep": ("a.zip", lambda: zipped({"a/" * 30 + "a.md": "x"})),
    "scenario-zip-too-large": ("a.zip", lambda: with_header(GOOD, 27, 0x7F)),
    "scenario-text-too-large": ("a.md", lambda: b"a" * (limits.MAX_TEXT + 1)),
    "scenario-too-many-items": ("a.md", lambda: b"# a\n" * (limits.MAX_ITEMS + 1)),
    "scenario-too-many-pictures": ("a.zip", lambda: zipped({f"{n}.png": "x" for n in range(limits.MAX_PICTURES + 1)})),
    "scenario-too-many-files": ("a.zip", lambda: zipped({f"{n}": "" for n in range(limits.MAX_FILES + 1)}, 0)),
}


@pytest.mark.parametrize("code", REFUSED)
def test_a_refusal_names_its_cause(code):
    name, content = REFUSED[code]
    with pytest.raises(RuleError) as refused:
        read(content(), name)
    assert refused.value.code == code


def test_a_zip_cut_anywhere_is_refused():
    for length in range(4, len(GOOD), 7):
        with pytest.raises(RuleError):
            read(GOOD[:length], "a.zip")


def test_an_empty_file_is_pointed_to_the_model():
    with pytest.raises(RuleError) as refused:
        read(b" \n")
    assert refused.value.code == "scenario-nothing"
