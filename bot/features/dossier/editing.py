"""Modifier…: an item's texts, name, pictures and figures. Notes that were given stay as they were."""

from dataclasses import dataclass, replace

from bot.core import edits, pictures
from bot.core.actions import Form, change, query
from bot.core.context import Context
from bot.core.reading.texts import clean_line, clean_prose
from bot.core.secrets import portraits
from bot.core.views import Notice
from bot.features.cast import editing as cast
from bot.features.cast import npcs, profiles
from bot.model.cast import Npc
from bot.model.items import Item, ItemKind, Part
from bot.model.people import Text
from bot.model.pictures import Picture
from bot.model.values import MAX_PROSE
from ordo_rules.errors import RuleError, require

from . import documents, prepared, revealing, writing
from .browsing import ItemScreen
from .documents import Ref
from .prepared import Prepared


@dataclass(frozen=True, slots=True)
class EditingScreen:
    ref: Ref
    page: int


@dataclass(frozen=True, slots=True)
class TextsForm:
    item: Prepared
    page: int


@dataclass(frozen=True, slots=True)
class PicturesForm:
    item: Prepared


@dataclass(frozen=True, slots=True)
class FiguresForm:
    npc: Npc


@query("dossier-edit", button=True)
async def choose(ctx: Context, ref: str, page: int) -> None:
    ctx.display(EditingScreen((await prepared.in_hand(ctx, ref)).document.ref, page))


@query("dossier-texts-form", button=True)
async def ask_texts(ctx: Context, ref: str, page: int) -> None:
    ctx.out.show_private(TextsForm(await prepared.in_hand(ctx, ref), page))


def fields(item: Prepared, page: int) -> Form:
    """What the form of its texts opens on: of each part, the piece on that page, or else the first."""
    document, leaf = item.document, item.leaves[item.page(page)]
    found = {
        "title": document.title,
        "players": prepared.piece(document.players, leaf.players or 0),
        "orators": prepared.piece(document.orators, leaf.orators or 0),
    }
    if document.category is ItemKind.FIGHT:
        found["foes"] = item.foes
    return found if document.npc else found | {"kind": document.category.value}


@change("dossier-texts", button=True)
async def save_texts(ctx: Context, ref: str, page: int, form: Form) -> None:
    """A field that someone else has changed since the form opened is not written over."""
    item = await prepared.in_hand(ctx, ref)
    now, leaf, npc = fields(item, page), item.leaves[item.page(page)], item.document.npc
    typed = {name: words for name, words in edits.changed(form).items() if name in now}
    require(all(edits.still_shows(form, name, now[name]) for name in typed), "item-moved-on")
    after = _record(ctx, item)
    if "players" in typed:
        after = replace(after, players=_rewritten(ctx, after.players, leaf.players or 0, typed["players"]))
    if "orators" in typed:
        after = replace(after, orators=_rewritten(ctx, after.orators, leaf.orators or 0, typed["orators"]))
    if npc and "title" in typed:
        cast.rename(ctx, npc, clean_line(typed["title"]))
    _save(ctx, item, after if npc else _relabelled(ctx, after, typed), page)


@query("dossier-pictures-form", button=True)
async def ask_pictures(ctx: Context, ref: str) -> None:
    ctx.out.show_private(PicturesForm(await prepared.in_hand(ctx, ref)))


@change("dossier-pictures", button=True)
async def add_pictures(ctx: Context, ref: str, form: Form) -> None:
    """One that it already has moves to the part that it is now sent for."""
    item = await prepared.in_hand(ctx, ref)
    theirs, ours = (pictures.uploaded(ctx, form, name) for name in ("players", "orators"))
    after = _without(_record(ctx, item), *theirs, *ours)
    players, orators = _with(after.players, theirs), _with(after.orators, ours)
    if (npc := item.document.npc) and (portrait := pictures.uploaded(ctx, form, "image")):
        await _portray(ctx, npc, replace(npc, image=portrait[0], portrait=""))
    _save(ctx, item, replace(after, players=players, orators=orators))


@change("dossier-picture-remove", button=True)
async def remove_picture(ctx: Context, ref: str, file: str) -> None:
    item = await prepared.in_hand(ctx, ref)
    picture, npc = item.pictures[revealing.picture_place(item, file)], item.document.npc
    if npc and npc.image == picture:
        await _portray(ctx, npc, replace(npc, image=None))  # which may uncover a link
    _save(ctx, item, _without(_record(ctx, item), picture))


@query("dossier-figures-form", button=True)
async def ask_figures(ctx: Context, ref: str) -> None:
    ctx.out.show_private(FiguresForm(_npc(await prepared.in_hand(ctx, ref))))


@change("dossier-figures", button=True)
async def save_figures(ctx: Context, ref: str, form: Form) -> None:
    item = await prepared.in_hand(ctx, ref)
    await cast.apply(ctx, _npc(item), form)
    ctx.display(ItemScreen(item.document.ref))


@change("dossier-remove", button=True)
async def remove(ctx: Context, ref: str) -> None:
    """Players keep what they were given of it."""
    document = (await prepared.in_hand(ctx, ref)).document
    for each in filter(None, (document.item, document.npc)):
        ctx.work.drop(each)
    writing.record(ctx, "entry-item-removed", document)
    ctx.display(Notice())


async def _portray(ctx: Context, before: Npc, after: Npc) -> None:
    await portraits.confirm(ctx, [(before, after)])
    npcs.revise(ctx, before, after)


def _npc(item: Prepared) -> Npc:
    if item.document.npc is None:
        raise RuleError("unknown-button")
    return item.document.npc


def _record(ctx: Context, item: Prepared) -> Item:
    return item.document.item or profiles.blank(ctx)


def _rewritten(ctx: Context, part: Part, index: int, typed: str) -> Part:
    """A form drops the blank that parts a piece from the next."""
    before, words = prepared.piece(part, index), clean_prose(typed)
    piece = [Text(words + before[len(before.rstrip()) :][: MAX_PROSE - len(words)], by=ctx.user)] if words else []
    return replace(part, pieces=(*part.pieces[:index], *piece, *part.pieces[index + 1 :]))


def _relabelled(ctx: Context, item: Item, typed: Form) -> Item:
    if "title" in typed:
        item = replace(item, title=writing.titled(ctx, typed["title"]))
    if "foes" in typed:
        item = replace(item, foes=ctx.written(clean_line(typed["foes"])))
    if "kind" in typed:
        item = replace(item, category=writing.kind_in(typed))
        require(item.category is not ItemKind.PERSON, "unknown-button")
    return item


def _with(part: Part, added: tuple[Picture, ...]) -> Part:
    return replace(part, pictures=(*part.pictures, *dict.fromkeys(added)))


def _without(item: Item, *removed: Picture) -> Item:
    files = {each.file for each in removed}
    players, orators = (
        replace(part, pictures=tuple(each for each in part.pictures if each.file not in files))
        for part in (item.players, item.orators)
    )
    return replace(item, players=players, orators=orators)


def _save(ctx: Context, before: Prepared, item: Item, page: int = 0) -> None:
    npc = before.document.npc
    if npc and item != _record(ctx, before):
        item = profiles.save(ctx, npc.id, item)
    elif item != _record(ctx, before):
        ctx.work.put(item)
    require(any(ctx.work.changes(key) for key in ctx.work.originals), "item-unchanged")
    writing.record(ctx, "entry-item-edited", documents.of_item(item, npc and ctx.cast[npc.id]))
    ctx.display(ItemScreen(before.document.ref, page))
