"""Écrire…: a new item for an Orator, and a long note for anyone else."""

from dataclasses import dataclass, replace

from bot.core import edits, pictures
from bot.core.actions import Form, change, query
from bot.core.context import Context
from bot.core.reading.texts import clean_prose, clean_title
from bot.core.secrets import portraits
from bot.features.cast import editing as cast
from bot.features.cast import npcs, profiles
from bot.features.combat.foes import written
from bot.features.story import notes, readers
from bot.features.story.readers import Readers
from bot.model.cast import Npc
from bot.model.items import Item, ItemKind, Part
from bot.model.people import Text
from bot.model.phrases import term
from bot.model.values import EntryNumber
from ordo_rules.errors import require

from . import documents
from .browsing import ItemScreen
from .documents import Document

ONESELF = "oneself"  # among the choices of whom a note is for


@dataclass(frozen=True, slots=True)
class WritingForm:
    pass


@query("dossier-write-form", button=True)
def ask_text(ctx: Context) -> None:
    require(ctx.work.server.id, "needs-a-server")
    ctx.out.show_private(WritingForm())


@change("dossier-note", button=True)
def write_note(ctx: Context, since: EntryNumber, form: Form) -> None:
    edits.count_form_once(ctx, ctx.journal.verb, _words(form), since)
    shown = pictures.uploaded(ctx, form, "pictures")
    note, secret = (
        notes.drafted(ctx, form.get("text", ""), form.get("title", ""), shown),
        form.get("readers") == ONESELF,
    )
    notes.post(ctx, notes.addressed(note, Readers() if secret else readers.picked(ctx, form, ())), secret=secret)


@change("dossier-write", button=True)
async def write_item(ctx: Context, since: EntryNumber, form: Form) -> None:
    """As in a scenario's file, the text of a fight opens with its foes."""
    ctx.require_secrets()
    edits.count_form_once(ctx, ctx.journal.verb, _words(form), since)
    category, title, orators = kind_in(form), titled(ctx, form.get("title", "")), clean_prose(form.get("orators", ""))
    foes, orators = _foes_first(orators) if category is ItemKind.FIGHT else ("", orators)
    players = Part.of(clean_prose(form.get("players", "")), ctx.user, pictures.uploaded(ctx, form, "pictures"))
    item = replace(profiles.blank(ctx), players=players, orators=Part.of(orators.strip(), ctx.user))
    if category is ItemKind.PERSON:
        document = await _person(ctx, title.words, item)
    else:
        item = replace(item, id=ctx.work.new_id(Item), category=category, title=title, foes=ctx.written(foes))
        ctx.work.put(item)
        document = documents.of_item(item, None)
    record(ctx, "entry-item-written", document)
    ctx.out.show_private(ItemScreen(document.ref))


def kind_in(form: Form) -> ItemKind:
    require(form.get("kind") in list(ItemKind), "unknown-button")
    return ItemKind(form["kind"])


def titled(ctx: Context, typed: str) -> Text:
    require(title := clean_title(typed), "title-empty")
    return Text(title, by=ctx.user)


def record(ctx: Context, key: str, document: Document) -> None:
    """Between Orators. An undo quotes only the first phrase, which has no title."""
    name = document.npc.who if document.npc else document.item and document.item.title
    ctx.journal.record(term(key, kind=document.category), term("item-named", name=name), secret_of=ctx.user)


def _foes_first(text: str) -> tuple[str, str]:
    lines = text.split("\n")
    foes = written.place(lines)
    return written.as_one_line(lines[foes]), "\n".join([*lines[: foes.start], *lines[foes.stop :]])


async def _person(ctx: Context, name: str, item: Item) -> Document:
    """The first picture is the portrait."""
    cast.require_npc_name(name)
    require(not npcs.called(ctx, name), "npc-exists", name=name)
    portrait, *others = item.players.pictures or (None,)
    npc = cast.enrol(ctx, npcs.within_reach(ctx).get(name) or Npc(name=name))
    ctx.work.put(portrayed := replace(npc, image=portrait))
    await portraits.confirm(ctx, [(npc, portrayed)])
    item = profiles.save(ctx, npc.id, replace(item, players=Part(item.players.pieces, tuple(filter(None, others)))))
    return documents.of_item(item, ctx.cast[npc.id])


def _words(form: Form) -> Form:
    """Other words are another writing, whenever their form was opened."""
    return {name: form[name] for name in ("title", "text", "players", "orators") if name in form}
