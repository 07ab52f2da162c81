"""Creating and editing a sheet through forms. The draft is stored, and keeps even what is wrong."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from textwrap import shorten

from bot.core import confirmations, pending
from bot.core.actions import Form, change, query
from bot.core.context import Context, Unconfirmed, expect
from bot.core.reading.texts import clean_line
from bot.core.secrets import visibility
from bot.core.table import roster
from bot.core.views import CardView
from bot.features.approvals import approvals
from bot.features.sheets import characters, portraits
from bot.features.sheets.reader.layout.figures import holds_figures
from bot.features.sheets.records import DraftCard
from bot.i18n import text
from bot.model.journal import UndoBy
from bot.model.magister import GAUGES, Magister, ReservedSheet
from bot.model.phrases import Phrase, term
from bot.model.pictures import Picture
from ordo_rules import creation
from ordo_rules.aptitudes import Aptitude
from ordo_rules.character import AGREED_TEXTS, MAX_NAME, MAX_TEXT, SECRET_TEXTS, Character
from ordo_rules.errors import require
from ordo_rules.names import fold

from . import draft_changes, draft_fields, draft_losses, naming
from .draft_fields import SECTIONS, TEXTS, Reading, field_name

MOST_DRAFTS = 10  # new sheets that one person has under way


@dataclass(frozen=True, slots=True)
class SectionForm:
    card: DraftCard
    section: str


def base(ctx: Context, card: DraftCard) -> Character:
    """The sheet that the draft's fields change. Only those who may see its secrets get it."""
    if card.character:
        return roster.require_owner(ctx, roster.filed(ctx, card.character)).sheet
    name = clean_line(ctx.actor.member.name)[:MAX_NAME] or text(ctx.language, "magister")
    return Character(name, dict.fromkeys(Aptitude, creation.AVERAGE))


def values(ctx: Context, card: DraftCard) -> Form:
    """Every field, as its form shows it."""
    sheet = base(ctx, card)
    return draft_fields.written(sheet) | draft_changes.changes(card, sheet).fields


def image_of(ctx: Context, card: DraftCard) -> Picture | None:
    return portraits.drafted(card, roster.filed(ctx, card.character) if card.character else None)


def editable(ctx: Context, card: DraftCard, section: str) -> list[str]:
    """After creation, only an Orator edits numbers. A pasted sheet may have been played, and so has gauges."""
    fields = SECTIONS.get(section, ())
    if not card.character:
        return [each for each in fields if each not in GAUGES or not card.fields.keys().isdisjoint(GAUGES)]
    return [each for each in fields if ctx.is_orator or each in TEXTS]


def handmade(card: DraftCard) -> list[str]:
    """The fields that someone has typed or pasted, and that Au hasard has not drawn."""
    return [name for name, value in card.fields.items() if value and (name in TEXTS or not card.drawn)]


def review(ctx: Context, card: DraftCard) -> Reading:
    unchanged = base(ctx, card)
    reading = draft_fields.read(unchanged, draft_changes.changes(card, unchanged).fields)
    if sheet := reading.sheet:
        kind = ReservedSheet if card.reserve else Magister
        held = roster.filed(ctx, card.character) if card.character else kind(0, ctx.user, sheet)
        with reading.noting():
            roster.require_room(ctx, replace(held, sheet=sheet))
        if card.pasted:  # like an imported file, it may be past its creation
            reading.warnings += creation.faults(sheet, ctx.loge.rules)
            with reading.noting():
                characters.require_importable(ctx, sheet)
        elif not card.character:
            reading.problems += creation.faults(sheet, ctx.loge.rules)
    return reading


@change("create")
def create(
    ctx: Context, name: str | None = None, random: bool = False, reserve: bool = False, image: Picture | None = None
) -> None:
    require(ctx.is_orator or not reserve, "orator-only")
    card = portraits.with_image(begun(ctx, name, reserve), image)
    present(ctx, named(_randomised(ctx, card) if random else card, name))


@change("create-another", button=True)
def create_another(ctx: Context) -> None:
    """One's own Magister: no draft for the reserve is resumed."""
    present(ctx, begun(ctx, None, reserve=False, own=True))


@change("edit")
def edit(ctx: Context, character: str | None = None, image: Picture | None = None) -> None:
    """A portrait is saved at once, and opens no draft."""
    magister = roster.require_owner(ctx, roster.on_file(ctx, character))
    require(visibility.sees_secrets(ctx, magister), "stand-in-plays")
    if image:
        _save(ctx, magister, magister.sheet, image)
        ctx.out.show_private(characters.SheetView(roster.filed(ctx, magister.id), secrets=True))
    else:
        present(ctx, draft_changes.opened(resume(ctx, magister.id), magister.sheet))


@query("section", button=True)
def ask_section(ctx: Context, section: str) -> None:
    card = clicked(ctx)
    require(editable(ctx, card, section), "orator-only")
    ctx.out.show_private(SectionForm(card, section))


@change("fill", button=True)
def fill(ctx: Context, key: str, form: Form) -> None:
    """``key`` names the section. Before 0.3.0, more followed a ``_``."""
    card = clicked(ctx)
    allowed = editable(ctx, card, key.partition("_")[0])
    after = draft_changes.filled(card, base(ctx, card), allowed, form)
    if "portrait" in allowed:
        after = portraits.filled(ctx, after, form)
    same_numbers = all(after.fields.get(name) == card.fields.get(name) for name in allowed if name not in TEXTS)
    guessed = card.guessed and "name" not in allowed  # whoever sends the form has seen it
    ctx.work.put(replace(after, drawn=card.drawn and same_numbers, guessed=guessed))


@change("random", button=True)
def randomise(ctx: Context) -> None:
    card = clicked(ctx)
    expect(not card.character)
    ctx.work.put(_randomised(ctx, card))


@pending.drop.register
def drop_draft_card(card: DraftCard, ctx: Context) -> None:
    expect(card.pending)
    if card.fields or card.unread or card.image:
        ctx.confirm(term("confirm-abandon"))
    ctx.work.put(replace(card, cancelled=True))


@change("finish", button=True)
def finish(ctx: Context, named: str = "") -> None:
    """``named`` is the mark of Atouts whose names have just been given."""
    card = clicked(ctx)
    reading = review(ctx, card)
    atouts, taken = naming.unnamed(card, reading.atouts), naming.is_taken(card, reading.problems)
    if (atouts and named != naming.mark(card)) or taken:
        ctx.out.show_private(naming.NamesForm(card, atouts, taken))
    else:
        _finish(ctx, card, reading)


@change("finish-named", button=True)
def finish_named(ctx: Context, form: Form) -> None:
    """The names are kept, even if something else still stands in the way."""
    card = clicked(ctx)
    expect(not card.character)
    ctx.work.put(card := naming.named(card, form))
    reading = review(ctx, card)
    if reading.problems or reading.sheet is None or not naming.are_all_given(card, reading.atouts, form):
        return
    if question := _question(ctx, card, reading, reading.sheet):  # ``ctx.confirm`` would drop the names
        confirmations.ask(ctx, finish(naming.mark(card)), Unconfirmed(question))
    else:
        _finish(ctx, card, reading)


def _finish(ctx: Context, card: DraftCard, reading: Reading) -> None:
    if reading.problems or reading.sheet is None:
        raise reading.problems[0]
    ctx.work.put(replace(card, done=True, finished_as=card.mark))
    if card.character:
        if conflicts := draft_changes.changes(card, base(ctx, card)).conflicts:
            ctx.confirm(term("confirm-conflicts", conflicts=conflicts))
        _save(ctx, roster.filed(ctx, card.character), reading.sheet, image_of(ctx, card))
    else:
        _add(ctx, card, reading, _with_leftovers(reading.sheet, card))


def _with_leftovers(sheet: Character, card: DraftCard) -> Character:
    notes = "\n".join(filter(None, [sheet.notes, *card.unread]))
    require(len(notes) <= MAX_TEXT, "unread-too-long", most=MAX_TEXT)
    return replace(sheet, notes=notes)


def _add(ctx: Context, card: DraftCard, reading: Reading, sheet: Character) -> None:
    """A sheet that has been played enters as it is."""
    if question := _question(ctx, card, reading, sheet):
        ctx.confirm(question)
    if _is_played(card, reading):
        characters.add(ctx, sheet, "entry-imported", card.reserve, image_of(ctx, card))
    else:
        characters.add(ctx, creation.finish(sheet, ctx.loge.rules), "entry-created", card.reserve, image_of(ctx, card))


def _is_played(card: DraftCard, reading: Reading) -> bool:
    return bool(reading.warnings) or "evolution" in card.fields


def _question(ctx: Context, card: DraftCard, reading: Reading, sheet: Character) -> Phrase | None:
    """All that is in doubt about a new sheet, asked at once."""
    left = creation.leftover(reading.aptitudes, reading.specialities, reading.atouts, ctx.loge.rules)
    question = plain = term("confirm-finish")
    if not _is_played(card, reading) and (left.aptitudes or left.atouts):
        question = term("confirm-leftovers", aptitudes=left.aptitudes, atouts=left.atouts)
    for doubt in _doubts(ctx, card, sheet):
        question = term("doubt", doubt=doubt, question=question)
    return None if question == plain else question


def _doubts(ctx: Context, card: DraftCard, sheet: Character) -> Iterator[Phrase]:
    if figures := [each for each in card.unread if holds_figures(each)]:
        yield term(
            "doubt-figures", pieces=[term("note", text=shorten(each, MAX_NAME, placeholder="…")) for each in figures]
        )
    if card.guessed or (card.pasted and "name" not in card.fields):
        yield term("doubt-name", name=sheet.name)
    if ctx.successor:
        own, now = (each.name or term("default-loge") for each in (ctx.loge, ctx.successor))
        yield term("doubt-loge", loge=own, successor=now)


def _save(ctx: Context, magister: Magister, sheet: Character, image: Picture | None) -> None:
    before, after = draft_fields.written(magister.sheet), draft_fields.written(sheet)
    changed = [
        name for name in after if before[name] != after[name] or (name == "portrait" and image != magister.image)
    ]
    if not changed:
        return
    texts_only = all(name in TEXTS for name in changed)
    require(texts_only or ctx.is_orator, "orator-only")
    edited, losses = draft_losses.settled(ctx, magister, replace(magister, sheet=sheet, image=image))
    roster.save(ctx, edited)
    story = [term("entry-edited", who=edited.who, fields=[field_name(name) for name in changed])]
    undo_by = UndoBy.AUTHOR if texts_only else UndoBy.ORATOR
    if isinstance(edited, ReservedSheet):
        ctx.journal.record(*story, secret_of=ctx.user)
    elif any(name in AGREED_TEXTS for name in changed) and not ctx.is_orator:
        approvals.submit(ctx, edited, story, tuple(name for name in changed if name in SECRET_TEXTS), undo_by)
    else:
        ctx.journal.record(*story, *losses, undo_by=undo_by)


def clicked(ctx: Context) -> DraftCard:
    card = ctx.clicked(DraftCard)
    expect(not card.done)
    return card


def resume(ctx: Context, character: int) -> DraftCard:
    for card in ctx.work.all(DraftCard).values():
        if (card.author, card.character) == (ctx.user, character):
            return card
    return DraftCard(id=ctx.work.number, author=ctx.user, character=character)


def begun(ctx: Context, name: str | None, reserve: bool, *, own: bool = False) -> DraftCard:
    """The new sheet of that name, or the latest if none is given. Another name begins another draft."""
    mine = [each for each in ctx.work.all(DraftCard).values() if (each.author, each.character) == (ctx.user, 0)]
    held = sorted((each for each in mine if each.reserve == reserve or not (reserve or own)), key=lambda each: -each.id)
    if name:
        unnamed = [each for each in held if "name" not in each.fields and each.reserve == reserve]
        held = [each for each in held if fold(each.fields.get("name", "")) == fold(name)] or unnamed
    require(held or len(mine) < MOST_DRAFTS, "too-many-drafts", most=MOST_DRAFTS)
    return held[0] if held else DraftCard(id=ctx.work.number, author=ctx.user, reserve=reserve)


def named(card: DraftCard, name: str | None) -> DraftCard:
    return replace(card, fields=card.fields | {"name": name}, guessed=False) if name else card


def present(ctx: Context, card: DraftCard) -> None:
    ctx.work.put(card)
    ctx.out.show_private(CardView(card.id, 0))


def _randomised(ctx: Context, card: DraftCard) -> DraftCard:
    """New numbers. The texts already typed stay."""
    if any(name not in TEXTS for name in handmade(card)):
        ctx.confirm(term("confirm-random"))
    sheet = creation.at_random("?", naming.UNNAMED, ctx.hidden_dice, ctx.loge.rules)
    numbers = {name: value for name, value in draft_fields.written(sheet).items() if name not in TEXTS + GAUGES}
    texts = {name: value for name, value in card.fields.items() if name in TEXTS}
    return replace(card, fields=texts | numbers, drawn=True, pasted=False)
