"""The cast: its list, one NPC's sheet, and the form that changes it."""

from discord import ui

from bot.core.reading.notation import MAX_TYPED, weapon_text
from bot.core.reading.texts import MAX_NOTE
from bot.features.cast import editing, npcs
from bot.features.cast.editing import CastList, NpcEditForm, NpcSheet
from bot.model.cast import Npc
from bot.model.links import MAX_LINK
from bot.ui.drawing.forms import Field, form, menu_field, text_field
from bot.ui.drawing.markup import RULE, big, small, spaced, title
from bot.ui.drawing.posts import Post, clip
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces import gauges
from ordo_rules.npcs import NpcLevel

_PAGE = 10  # NPCs
_NOTE = 60  # characters


@draw.register
def draw_cast_list(view: CastList, renderer: Renderer) -> Post:
    say, is_orator = renderer.say, renderer.ctx.reads_secrets
    everyone = list(npcs.known(renderer.ctx).values())
    if not everyone:
        return Post([say("cast-empty" if is_orator else "cast-unmet")])
    pages = [everyone[start : start + _PAGE] for start in range(0, len(everyone), _PAGE)]
    page = max(0, min(view.page, len(pages) - 1))
    lines = [line for npc in pages[page] for line in (RULE, *_entry(renderer, npc))]
    return renderer.page(big(say("cast-title", count=len(everyone))), lines, page, len(pages), editing.show)


@draw.register
def draw_npc_sheet(view: NpcSheet, renderer: Renderer) -> Post:
    npc, label = renderer.ctx.cast[view.npc], renderer.label
    controls = [renderer.button(label("button-edit-npc"), editing.ask_changes(npc.id))]
    if npc.wounds:
        controls.append(renderer.button(label("button-clear-wounds"), editing.heal(npc.id)))
    lines = [*_entry(renderer, npc, whole=True), small(renderer.say("cast-usage"))]
    return Post(lines, controls, thumbnail=npc.picture)


@draw.register
def draw_npc_edit_form(view: NpcEditForm, renderer: Renderer) -> ui.Modal:
    return form(renderer, view.npc.name, figure_fields(renderer, view.npc), editing.save, view.npc.id)


def figure_fields(renderer: Renderer, npc: Npc) -> list[Field]:
    """For ``editing.apply``."""
    label, levels = renderer.label, {each: renderer.label.word(each) for each in NpcLevel}
    weapon, note = weapon_text(npc.weapon) if npc.weapon else "", npc.note.words if npc.note else ""
    return [
        menu_field("level", label("field-level"), levels, [npc.level], required=bool(npc.level)),
        text_field("weapon", label("field-weapon"), weapon, most=MAX_TYPED, hint=label("hint-typed-weapon")),
        text_field("sang", label("gauge-sang"), str(npc.sang or ""), most=2, hint=label("hint-npc-sang")),
        text_field("note", label("field-npc-note"), note, most=MAX_NOTE, lines=True),
        text_field("portrait", label("field-npc-portrait"), npc.portrait, most=MAX_LINK),
    ]


def figures(renderer: Renderer, npc: Npc) -> str:
    say = renderer.say
    weapon = say.word(weapon_text(npc.weapon)) if npc.weapon else ""
    wounds = gauges.npc_wounds(say, npc.wounds, npc.endurance) if npc.level or npc.wounds else ""
    return spaced(say.word(npc.level) if npc.level else say("no-level-yet"), weapon, wounds)


def _entry(renderer: Renderer, npc: Npc, *, whole: bool = False) -> list[str]:
    """Players read what they have seen of it. The rest is for Orators, and a list has only the start of a note."""
    say = renderer.say
    is_out = npc.is_out and not npcs.is_standing(renderer.ctx, npc)  # a fight may give him more Sang
    name = spaced(title(say.word(npc.who)), title(say("state-out")) if is_out else "")
    if not renderer.ctx.reads_secrets:
        return [spaced(name, say("wounds", wounds=npc.wounds) if npc.wounds else "")]
    name = spaced(name, "" if npc.appearances else say("cast-model" if npc.is_model else "cast-unseen"))
    note = npc.note.words if npc.note else ""
    return [name, figures(renderer, npc), small(say("note", text=note if whole else clip(note, _NOTE))) if note else ""]
