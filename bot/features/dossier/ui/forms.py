"""The forms that write, change and reveal an item."""

from discord import ui

from bot.features.cast.ui.panels import figure_fields
from bot.features.combat.foes.foes import MAX_FOES_TEXT
from bot.features.dossier import editing, revealing, writing
from bot.features.dossier.documents import Ref
from bot.features.dossier.editing import FiguresForm, PicturesForm, TextsForm
from bot.features.dossier.revealing import PassageForm, RevealForm
from bot.features.dossier.writing import WritingForm
from bot.features.story import readers
from bot.features.story.ui.notes import passage_fields, readers_field, title_field
from bot.model.items import ItemKind, Part
from bot.model.pictures import MAX_SHOWN
from bot.model.values import MAX_PROSE
from bot.ui.drawing.forms import Field, form, menu_field, picture_field, text_field
from bot.ui.drawing.renderer import Renderer, draw


@draw.register
def draw_writing_form(view: WritingForm, renderer: Renderer) -> ui.Modal:
    return _item_form(renderer) if renderer.ctx.reads_secrets else _note_form(renderer)


@draw.register
def draw_reveal_form(view: RevealForm, renderer: Renderer) -> ui.Modal:
    field = readers_field(renderer, readers.living(renderer.ctx))
    return form(renderer, view.item.document.title, [field], revealing.reveal_to, view.item.ref, view.item.stamp)


@draw.register
def draw_passage_form(view: PassageForm, renderer: Renderer) -> ui.Modal:
    item, label = view.item, renderer.label
    words = "\n\n".join(each.strip() for each in item.texts(view.page) if each)
    fields = passage_fields(renderer, item.document.title, words, [readers.TABLE])
    return form(renderer, label("form-passage"), fields, revealing.reveal_passage, item.ref, view.page, item.stamp)


@draw.register
def draw_texts_form(view: TextsForm, renderer: Renderer) -> ui.Modal:
    item, label = view.item, renderer.label
    now, document, leaf = editing.fields(item, view.page), item.document, item.leaves[item.page(view.page)]
    fields = [
        title_field(renderer, now["title"], required=True),
        _part_field(renderer, "players", now["players"], _which(renderer, document.players, leaf.players)),
        _part_field(renderer, "orators", now["orators"], _which(renderer, document.orators, leaf.orators)),
    ]
    if "foes" in now:
        fields.append(text_field("foes", label("field-item-foes"), now["foes"], most=MAX_FOES_TEXT))
    if "kind" in now:
        fields.append(_kind_field(renderer, [each for each in ItemKind if each is not ItemKind.PERSON], now["kind"]))
    return form(renderer, document.title, fields, editing.save_texts, item.ref, view.page)


@draw.register
def draw_pictures_form(view: PicturesForm, renderer: Renderer) -> ui.Modal:
    item, label = view.item, renderer.label
    fields = [picture_field("image", label("field-item-portrait"))] if item.document.npc else []
    fields += [picture_field(each, label(f"field-item-{each}"), most=MAX_SHOWN) for each in ("players", "orators")]
    return form(renderer, label("form-item-pictures"), fields, editing.add_pictures, item.ref)


@draw.register
def draw_figures_form(view: FiguresForm, renderer: Renderer) -> ui.Modal:
    npc = view.npc
    return form(renderer, npc.name, figure_fields(renderer, npc), editing.save_figures, Ref("npc", npc.id))


def _item_form(renderer: Renderer) -> ui.Modal:
    label = renderer.label
    fields = [
        title_field(renderer, required=True),
        _kind_field(renderer, list(ItemKind), ItemKind.CLUE),
        _part_field(renderer, "players", "", label("hint-item-players")),
        _part_field(renderer, "orators", "", label("hint-item-orators")),
        picture_field("pictures", label("field-pictures"), most=MAX_SHOWN, hint=label("hint-item-players")),
    ]
    return form(renderer, label("form-write"), fields, writing.write_item, renderer.ctx.work.state.entries)


def _note_form(renderer: Renderer) -> ui.Modal:
    """Nothing is posted unless its author says so."""
    label = renderer.label
    whom = {writing.ONESELF: "for-oneself", readers.ORATOR: "for-orators", readers.TABLE: "whole-table"}
    fields = [
        title_field(renderer),
        text_field("text", label("field-note-text"), most=MAX_PROSE, required=True, lines=True),
        menu_field("readers", label("field-readers"), {e: label(key) for e, key in whom.items()}, [writing.ONESELF]),
        picture_field("pictures", label("field-pictures"), most=MAX_SHOWN),
    ]
    return form(renderer, label("form-write"), fields, writing.write_note, renderer.ctx.work.state.entries)


def _kind_field(renderer: Renderer, kinds: list[ItemKind], chosen: str) -> Field:
    return menu_field("kind", renderer.label("field-item-kind"), {e: renderer.label.word(e) for e in kinds}, [chosen])


def _part_field(renderer: Renderer, name: str, words: str, hint: str) -> Field:
    return text_field(name, renderer.label(f"field-item-{name}"), words, most=MAX_PROSE, hint=hint, lines=True)


def _which(renderer: Renderer, part: Part, piece: int | None) -> str:
    count = len(part.pieces)
    return renderer.label("hint-item-piece", piece=(piece or 0) + 1, pieces=count) if count > 1 else ""
