"""A sheet that already exists as text: pasted into a draft, or sent as a file."""

from dataclasses import dataclass, replace

from bot.game.shared.actions import Call, Form, change, query
from bot.game.shared.context import Context, expect
from bot.game.shared.texts import clean_line
from bot.model.phrases import term
from bot.model.sheet_cards import DraftCard
from bot.model.values import MAX_LINE, MAX_PROSE
from ordo_rules.character import MAX_TEXT
from ordo_rules.errors import RuleError, require

from . import characters, drafts, sheet_file, sheet_text
from .draft_fields import APTITUDES, SAMPLES, field_name
from .sheet_text import Pasted

MOST_UNREAD = 100  # lines; with more, the text is hardly a sheet

_TEXT_FILES = (".txt", ".csv", ".tsv", ".md")
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what editors and spreadsheets save French and English in


@dataclass(frozen=True, slots=True)
class PasteForm:
    card: DraftCard


def receive(filename: str, content: bytes, name: str | None = None, reserve: bool = False) -> Call:
    """What ``/character import`` does with a file. JSON is exact and enters at once; text is shown as a draft first."""
    require(not content.startswith(b"%PDF"), "file-is-pdf")
    require(not content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")), "file-is-office")
    if filename.lower().endswith(_TEXT_FILES) and not _is_json(text := _decoded(content)):
        return import_text(_read(text), name, reserve)
    return characters.import_sheet(sheet_file.read(content, name), reserve)


@change("import-text")
def import_text(ctx: Context, pasted: Pasted, name: str | None = None, reserve: bool = False) -> None:
    require(ctx.is_orator or not reserve, "orator-only")
    card = drafts.resume(ctx, 0)
    if card.fields:
        ctx.confirm(term("confirm-replace-draft"))
    card = _with(replace(card, fields={}, reserve=reserve), pasted)
    drafts.present(ctx, replace(card, fields=card.fields | {"name": name}) if name else card)


@query("paste-form", button=True)
def ask_text(ctx: Context) -> None:
    ctx.out.show_private(PasteForm(_creation(ctx)))


@change("paste", button=True)
def paste(ctx: Context, form: Form) -> None:
    """It fills the fields that it names, so a long sheet can come in parts."""
    card = _creation(ctx)
    require(not _is_json(form.get("sheet", "")), "pasted-json")
    after = _with(card, _read(form.get("sheet", "")))
    typed = drafts.handmade(card)
    if lost := [field_name(name) for name in typed if name != "name" and after.fields.get(name) != card.fields[name]]:
        ctx.confirm(term("confirm-paste-over", fields=lost))
    ctx.work.put(after)


def _creation(ctx: Context) -> DraftCard:
    card = drafts.clicked(ctx)
    expect(not card.character)
    return card


def _with(card: DraftCard, pasted: Pasted) -> DraftCard:
    """An Aptitude that the text lacks is left blank. Random numbers give way whole to a sheet's own."""
    has_aptitudes = any(name in pasted.fields for name in APTITUDES)
    kept = {name: card.fields[name] for name in drafts.handmade(card)} if has_aptitudes else card.fields
    if "specialities" in pasted.fields:
        kept = {name: value for name, value in kept.items() if name not in SAMPLES}
    blank = dict.fromkeys(APTITUDES, "") if has_aptitudes or kept.keys().isdisjoint(APTITUDES) else {}
    unread = tuple(each[:MAX_LINE] for each in pasted.unread)
    return replace(card, fields=blank | kept | pasted.fields, unread=unread, pasted=True, drawn=False)


def _read(text: str) -> Pasted:
    pasted = sheet_text.read(text)
    require(len(pasted.unread) <= MOST_UNREAD, "no-sheet-in-text")
    for name, value in pasted.fields.items():
        require(len(value) <= MAX_PROSE, "text-too-long", field=name, most=MAX_TEXT)
    return pasted


def _is_json(text: str) -> bool:
    return clean_line(text[:100]).startswith("{")


def _decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes  # only text files need it

    require(content.strip(), "file-empty")
    if (decoded := from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()) is None:
        raise RuleError("file-encoding")
    return str(decoded)
