"""A sheet that already exists as text: pasted into a draft, or sent as a file."""

from dataclasses import dataclass, replace

from bot.core.actions import Call, Form, change, query
from bot.core.context import Context, expect
from bot.core.reading import names
from bot.core.reading.texts import clean_line, decoded
from bot.model.phrases import term
from bot.model.values import MAX_PROSE
from ordo_rules.character import MAX_TEXT
from ordo_rules.errors import RuleError, require

from . import characters, sheet_file
from .drafting import drafts, pasted_parts
from .drafting.draft_fields import APTITUDES, SAMPLES, TEXTS, field_name
from .reader.pasted import MAX_LENGTH, Pasted, read
from .records import DraftCard
from .sheet_lists import LISTS

MOST_UNREAD = 100  # pieces, which is what the menus of a form hold


@dataclass(frozen=True, slots=True)
class PasteForm:
    card: DraftCard


def receive(filename: str, content: bytes, name: str | None = None, reserve: bool = False) -> Call:
    """What ``/character import`` does with a file. JSON is exact and enters at once; text is shown as a draft first."""
    require(not content.startswith(b"%PDF"), "file-is-pdf")
    require(not content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")), "file-is-office")
    if not filename.lower().endswith(".json") and not _is_json(text := _decoded(content)):
        return import_text(read(text), name, reserve, text)
    return characters.import_sheet(sheet_file.read(content, name), reserve)


@change("import-text")
def import_text(ctx: Context, pasted: Pasted, name: str | None = None, reserve: bool = False, text: str = "") -> None:
    require(ctx.is_orator or not reserve, "orator-only")
    pasted = _of_one(ctx, pasted, name)
    card = drafts.begun(ctx, name or pasted.fields.get("name"), reserve)
    if card.fields or card.unread:
        ctx.confirm(term("confirm-replace-draft"))
    card = _with(replace(_emptied(card), reserve=reserve), pasted)
    card = pasted_parts.keeping(card, text + "\n")  # a blank line ends a file's last list or table
    drafts.present(ctx, drafts.named(card, name))


@query("paste-form", button=True)
def ask_text(ctx: Context) -> None:
    ctx.out.show_private(PasteForm(_creation(ctx)))


@change("paste", button=True)
def paste(ctx: Context, form: Form) -> None:
    card = _creation(ctx)
    require(not _is_json(form.get("sheet", "")), "pasted-json")
    ctx.work.put(with_text(ctx, card, form.get("sheet", "")))


def with_text(ctx: Context, card: DraftCard, text: str) -> DraftCard:
    """A whole sheet replaces the draft. Anything else fills the fields that it names, so a sheet can come in parts."""
    earlier, name = pasted_parts.text_of(card), card.fields.get("name")
    before = _of_one(ctx, read(earlier), name) if earlier else Pasted({})
    part = _of_one(ctx, _by_itself(text) if earlier else read(text), name)
    if pasted_parts.is_whole(card, before, part, text):
        return pasted_parts.keeping(_replaced(ctx, card, before, part), text)
    if earlier:
        is_repeated = f"\n{earlier}".endswith(f"\n{text}")
        own, text = text, earlier if is_repeated else f"{earlier}\n{text}"
        whole = _of_one(ctx, read(text), name)
        if not (pasted_parts.is_correction(before, whole, part) or pasted_parts.renames(card, before, part, own)):
            card = pasted_parts.taken_back(card, before, whole)
            part = pasted_parts.added(card, before, whole, part)
        part = replace(part, under_secrets=whole.under_secrets)
    return pasted_parts.keeping(_filled(ctx, card, part), text)


def _by_itself(part: str) -> Pasted:
    """It may be no sheet, and only go on with one."""
    try:
        return read(part)
    except RuleError:
        return Pasted({})


def _replaced(ctx: Context, card: DraftCard, before: Pasted, sheet: Pasted) -> DraftCard:
    """The name stays if the sheet has none, and one that was typed gives way to no guess."""
    held, given = card.fields.get("name", ""), sheet.fields.get("name", "")
    gives_way = given and held == before.fields.get("name") and not names.is_same(held, given)
    start = _emptied(card)
    if held and not gives_way:
        start = replace(start, fields={"name": held}, guessed=card.guessed)
    after = _with(start, sheet)
    lost = list(map(field_name, _lost(card, after)))
    if stale := set(card.unread) - set(after.unread):
        lost.append(term("lost-unread", count=len(stale)))
    if lost:
        ctx.confirm(term("confirm-paste-over", fields=lost))
    return after


def _filled(ctx: Context, card: DraftCard, part: Pasted) -> DraftCard:
    after = _with(card, part)
    lost = _lost(card, after)
    lists = [name for name in lost if name in LISTS and name in part.fields]
    if others := [field_name(name) for name in lost if name not in lists]:
        ctx.confirm(term("confirm-paste-over", fields=others))
    choices = {each: term(f"choice-paste-{each}") for each in ("add", "replace")}
    if lists and ctx.choose(term("ask-paste-lists", fields=list(map(field_name, lists))), choices) == "add":
        longer = {name: pasted_parts.updated(card, name, part.fields[name]) for name in lists}
        return _with(card, replace(part, fields=part.fields | longer))
    return after


def _lost(card: DraftCard, after: DraftCard) -> list[str]:
    renamed = not (card.guessed or names.fitting(card.fields.get("name", ""), [after.fields.get("name", "")]))
    typed = [name for name in drafts.handmade(card) if renamed or name != "name"]
    return [name for name in typed if pasted_parts.loses(card, after.fields, name)]


def _emptied(card: DraftCard) -> DraftCard:
    return replace(card, fields={}, unread=(), guessed=False, drawn=False)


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
    for name, value in fields.items():
        require(len(value) <= MAX_PROSE, "text-too-long", field=name, most=MAX_TEXT)
    drawn = card.drawn and pasted.fields.keys() <= set(TEXTS)
    return replace(card, fields=fields, unread=unread, pasted=True, drawn=drawn, under_secrets=pasted.under_secrets)


def _with_name(card: DraftCard, pasted: Pasted) -> DraftCard:
    """A guess gives way to any other name, and is then left over."""
    held, given = card.fields.get("name", ""), pasted.fields.get("name", "")
    if not given:
        return card
    if held and pasted.guessed:
        return card if names.is_same(held, given) else replace(card, unread=(*card.unread, given))
    dropped = (held,) if card.guessed and not names.is_same(held, given) else ()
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
