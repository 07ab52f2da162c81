"""A sheet that already exists as text: pasted into a draft, or sent as a file."""

from contextlib import suppress
from dataclasses import dataclass, replace

from bot.core.actions import Call, Form, change, query
from bot.core.context import Context, expect
from bot.core.reading import names
from bot.core.reading.texts import clean_line, decoded
from bot.model.phrases import term
from ordo_rules.errors import RuleError, require

from . import characters, sheet_file
from .drafting import drafts
from .drafting.draft_fields import APTITUDES, SAMPLES, field_name
from .reader.pasted import MAX_LENGTH, Pasted, read
from .records import DraftCard

MOST_UNREAD = 100  # pieces, which is what the menus of a form hold


@dataclass(frozen=True, slots=True)
class PasteForm:
    card: DraftCard


def receive(filename: str, content: bytes, name: str | None = None, reserve: bool = False) -> Call:
    """What ``/character import`` does with a file. JSON is exact and enters at once; text is shown as a draft first."""
    require(not content.startswith(b"%PDF"), "file-is-pdf")
    require(not content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")), "file-is-office")
    if not filename.lower().endswith(".json") and not _is_json(text := _decoded(content)):
        return import_text(read(text), name, reserve)
    return characters.import_sheet(sheet_file.read(content, name), reserve)


@change("import-text")
def import_text(ctx: Context, pasted: Pasted, name: str | None = None, reserve: bool = False) -> None:
    require(ctx.is_orator or not reserve, "orator-only")
    pasted = _of_one(ctx, pasted, name)
    card = drafts.begun(ctx, name or pasted.fields.get("name"), reserve)
    if card.fields or card.unread:
        ctx.confirm(term("confirm-replace-draft"))
    card = _with(replace(card, fields={}, unread=(), reserve=reserve), pasted)
    drafts.present(ctx, drafts.named(card, name))


@query("paste-form", button=True)
def ask_text(ctx: Context) -> None:
    ctx.out.show_private(PasteForm(_creation(ctx)))


@change("paste", button=True)
def paste(ctx: Context, form: Form) -> None:
    """It fills the fields that it names, so a long sheet can come in parts."""
    card = _creation(ctx)
    require(not _is_json(form.get("sheet", "")), "pasted-json")
    after = _with(card, _of_one(ctx, _next_part(card, form.get("sheet", "")), card.fields.get("name")))
    renamed = not (card.guessed or names.fitting(card.fields.get("name", ""), [after.fields.get("name", "")]))
    typed = [name for name in drafts.handmade(card) if renamed or name != "name"]
    if lost := [field_name(name) for name in typed if after.fields.get(name) != card.fields[name]]:
        ctx.confirm(term("confirm-paste-over", fields=lost))
    ctx.work.put(after)


def _next_part(card: DraftCard, text: str) -> Pasted:
    """A heading of secrets covers the next paste, unless that is the whole sheet again: its name and its Aptitudes."""
    if card.under_secrets:
        with suppress(RuleError):  # it may be no sheet by itself
            again = read(text)
            is_whole = all(name in again.fields for name in APTITUDES)
            if is_whole and names.is_same(again.fields.get("name", ""), card.fields.get("name", "?")):
                return again
    return read(text, under_secrets=card.under_secrets)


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
    card = _with_name(card, pasted)
    fields = blank | kept | pasted.fields | {name: card.fields[name] for name in card.fields.keys() & {"name"}}
    unread = tuple(dict.fromkeys(card.unread + pasted.unread))
    require(len(unread) <= MOST_UNREAD and sum(map(len, unread)) <= MAX_LENGTH, "too-much-unread")
    return replace(card, fields=fields, unread=unread, pasted=True, drawn=False, under_secrets=pasted.under_secrets)


def _with_name(card: DraftCard, pasted: Pasted) -> DraftCard:
    """A guess gives way to any other name, and is then left over."""
    held, given = card.fields.get("name", ""), pasted.fields.get("name", "")
    if not given:
        return card
    if held and pasted.guessed:
        return card if names.is_same(held, given) else replace(card, unread=(*card.unread, given))
    dropped = (held,) if card.guessed and held != given else ()
    return replace(card, fields=card.fields | {"name": given}, guessed=pasted.guessed, unread=card.unread + dropped)


def _of_one(ctx: Context, pasted: Pasted, name: str | None) -> Pasted:
    """From a table of several characters, the one of that name, or else the one that is chosen."""
    if not pasted.people:
        return pasted
    fits = names.fitting(name, pasted.people) if name else []
    return pasted.people[fits[0] if len(fits) == 1 else ctx.choose(term("which-sheet"), names.options(pasted.people))]


def _is_json(text: str) -> bool:
    return clean_line(sheet_file.unfenced(text)[:100]).startswith("{")


def _decoded(content: bytes) -> str:
    require(content.strip(), "file-empty")
    if (text := decoded(content)) is None:
        raise RuleError("file-encoding")
    return text
