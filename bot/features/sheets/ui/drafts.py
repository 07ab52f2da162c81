"""A sheet being created or edited, and its forms."""

from discord import ui

from bot.core.actions import Form
from bot.core.edits import fingerprint
from bot.features.sheets import pasting, portraits
from bot.features.sheets.drafting import draft_changes, drafts, leftovers, naming
from bot.features.sheets.drafting.draft_fields import SAMPLES, SECTIONS, Reading, field_name
from bot.features.sheets.drafting.drafts import SectionForm
from bot.features.sheets.drafting.leftovers import NOWHERE, PLACES, TidyForm
from bot.features.sheets.pasting import PasteForm
from bot.features.sheets.records import DraftCard
from bot.features.sheets.sheet_lists import LISTS
from bot.model.magister import GAUGES
from bot.model.values import MAX_PROSE
from bot.ui.drawing.forms import Field, form, menu_field, picture_field, text_field, tick_field
from bot.ui.drawing.markup import RULE, big, small, spaced, title
from bot.ui.drawing.posts import Control, Post, Tone, clip
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces.my_sheet import AS_A_PLAYER, my_sheet_button
from bot.ui.pieces.parts import cancel_button
from bot.ui.pieces.sheet_lines import aptitude_lines, atout_line, weapon_lines
from ordo_rules import creation
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import (
    MAX_APTITUDE,
    MAX_ATOUTS,
    MAX_NAME,
    MAX_SPECIALITIES,
    MAX_TEXT,
    PUBLIC_TEXTS,
    SECRET_TEXTS,
)

_PROBLEMS = 4  # shown at once
_EXCERPT = 120


@draw_card.register
def draw_draft_card(card: DraftCard, renderer: Renderer, seat: int | None) -> Post:
    say, ctx = renderer.say, renderer.ctx
    if card.cancelled or (card.done and (card.character or card.reserve)):
        return Post([say("draft-dropped" if card.cancelled else "draft-saved")])
    if card.done:
        return Post([say("draft-finished")], [my_sheet_button(renderer, verb=AS_A_PLAYER)])
    reading, values = drafts.review(ctx, card), drafts.values(ctx, card)
    name = " ".join(values["name"].split())[:MAX_NAME]
    lines = [
        big(say("draft-edit" if card.character else "draft-create", name=name)),
        small(say("reserve-hint")) if card.reserve else "",
        *([] if card.character else _budgets(renderer, reading)),
        *_alerts(renderer, card, reading),
        RULE,
        *_public_lines(renderer, card, reading, values),
    ]
    if secrets := _text_lines(renderer, values, SECRET_TEXTS, _EXCERPT):
        lines += [RULE, small(say("draft-secret")), *secrets]
    if card.unread:
        pieces = [say("note", text=each) for each in card.unread]
        lines += [RULE, title(say("draft-unread")), small(say("draft-unread-hint")), *pieces]
    if not (card.character or card.pasted):
        lines += [RULE, *(small(say(f"about-{each}")) for each in ("atout", "imago", "ancora"))]
    kept = "draft-unnamed-atouts" if naming.unnamed(card, reading.atouts) else "draft-kept"
    footer, image = [small(say(kept))], drafts.image_of(ctx, card)
    return Post(lines, _controls(renderer, card), _tone(card, reading), footer=footer, thumbnail=image or "")


@draw.register
def draw_section_form(view: SectionForm, renderer: Renderer) -> ui.Modal:
    card, ctx = view.card, renderer.ctx
    renderer.card = card.id
    values = drafts.values(ctx, card)
    fields = [_field(renderer, card, name, values[name]) for name in drafts.editable(ctx, card, view.section)]
    if "portrait" in SECTIONS[view.section]:
        fields[1:1] = _portrait_fields(renderer, card)
    heading = _section_name(renderer, card, view.section)
    if not card.character and view.section.startswith("aptitudes"):
        heading = renderer.label(
            "form-left", section=heading, left=_leftover(renderer, drafts.review(ctx, card)).aptitudes
        )
    return form(renderer, heading, fields, drafts.fill, view.section)


@draw.register
def draw_names_form(view: naming.NamesForm, renderer: Renderer) -> ui.Modal:
    label, renderer.card = renderer.label, view.card.id
    own = view.card.fields.get("name", "")
    hint = label("hint-name-taken") if view.taken and own else ""
    fields = [text_field(naming.OWN_NAME, label("field-own-name"), own, most=MAX_NAME, hint=hint, required=True)]
    for name, atout in view.atouts.items():
        caption = label("field-atout-name", speciality=atout.speciality, level=atout.level)
        fields.append(text_field(name, caption, most=MAX_NAME, hint=label("hint-atout-name"), required=True))
    return form(renderer, label("form-names"), fields, drafts.finish_named)


@draw.register
def draw_paste_form(view: PasteForm, renderer: Renderer) -> ui.Modal:
    label, renderer.card = renderer.label, view.card.id
    hint = label("hint-field-sheet")
    box = text_field("sheet", label("field-sheet"), most=MAX_PROSE, hint=hint, required=True, lines=True)
    return form(renderer, label("button-paste"), [box], pasting.paste)


@draw.register
def draw_tidy_form(view: TidyForm, renderer: Renderer) -> ui.Modal:
    label, renderer.card = renderer.label, view.card.id
    pieces = {fingerprint(each): each for each in view.card.unread}
    places = {name: _place_name(renderer, name) for name in PLACES}
    fields = [
        menu_field("pieces", label("field-pieces"), pieces, pieces if len(pieces) == 1 else (), several=True),
        menu_field("place", label("field-place"), places),
    ]
    return form(renderer, label("form-tidy"), fields, leftovers.tidy)


def _public_lines(renderer: Renderer, card: DraftCard, reading: Reading, values: Form) -> list[str]:
    say = renderer.say
    lines = [
        small(say("draft-public")),
        *aptitude_lines(renderer, reading.aptitudes, reading.specialities[:MAX_SPECIALITIES]),
        title(say("field-atouts")) if reading.atouts else "",
        *(atout_line(renderer, each) for each in reading.atouts[:MAX_ATOUTS]),
        *weapon_lines(renderer, reading.texts.get("weapon")),
        *_text_lines(renderer, values, (*PUBLIC_TEXTS, "portrait"), MAX_TEXT if card.pasted else _EXCERPT),
    ]
    if any(name in card.fields for name in GAUGES):
        lines.append(spaced(*(say("labelled", label=field_name(name), text=values[name]) for name in GAUGES)))
    return lines


def _tone(card: DraftCard, reading: Reading) -> Tone:
    if reading.problems:
        return Tone.BAD
    return Tone.WAITING if card.unread or card.guessed or reading.warnings else Tone.NEUTRAL


def _place_name(renderer: Renderer, name: str) -> str:
    if name == NOWHERE:
        return renderer.label("place-nowhere")
    return renderer.label("place-secret" if name in SECRET_TEXTS else "place-public", field=field_name(name))


def _text_lines(renderer: Renderer, values: Form, names: tuple[str, ...], most: int) -> list[str]:
    texts = {name: clip(" ".join(values[name].split()), most) for name in names}
    return [renderer.say("labelled", label=field_name(name), text=text) for name, text in texts.items() if text]


def _aptitude_menu(renderer: Renderer, card: DraftCard) -> list[Control]:
    """One Spécialité at a time."""
    if (item := leftovers.without_aptitude(renderer.ctx, card)) is None:
        return []
    asking = clip(renderer.label("menu-speciality-aptitude", name=item.line), 100)
    options = {each.value: each.label for each in Aptitude}
    return renderer.menus(asking, leftovers.choose_aptitude, options, fingerprint(item.line))


def _alerts(renderer: Renderer, card: DraftCard, reading: Reading) -> list[str]:
    say = renderer.say
    alerts = [f"{say('draft-problem')} {say.problem(each)}" for each in reading.problems[:_PROBLEMS]]
    alerts += [f"{say('draft-warning')} {say.problem(each)}" for each in reading.warnings[:_PROBLEMS]]
    if len(reading.problems) > _PROBLEMS:
        alerts.insert(_PROBLEMS, small(say("and-more", count=len(reading.problems) - _PROBLEMS)))
    if reading.warnings:
        alerts.append(small(say("draft-over-budget")))
    if card.pasted and "name" not in card.fields:
        alerts.append(f"⚠ {say('draft-unnamed')}")
    if card.guessed:
        alerts.append(f"⚠ {say('draft-guessed')}")
    if card.unread:
        alerts.append(f"⚠ {say('draft-unread-count', count=len(card.unread))}")
    if conflicts := draft_changes.changes(card, drafts.base(renderer.ctx, card)).conflicts:
        alerts.append(f"⚠ {say('draft-conflicts', conflicts=conflicts)}")
    return alerts


def _controls(renderer: Renderer, card: DraftCard) -> list[Control]:
    label, button = renderer.label, renderer.button
    sections = [section for section in SECTIONS if drafts.editable(renderer.ctx, card, section)]
    controls = [button(_section_name(renderer, card, each), drafts.ask_section(each)) for each in sections]
    if not card.character:
        controls.insert(0, button(label("button-paste"), pasting.ask_text()))
        controls.append(button(label("button-random"), drafts.randomise()))
    if card.unread:
        controls.insert(0, button(label("button-tidy"), leftovers.ask_tidy()))
    finish = button(label("button-save" if card.character else "button-finish"), drafts.finish(), style=MAIN)
    return [*_aptitude_menu(renderer, card), *controls, finish, cancel_button(renderer, "button-abandon")]


def _section_name(renderer: Renderer, card: DraftCard, section: str) -> str:
    with_atouts = "atouts" in drafts.editable(renderer.ctx, card, section)
    return renderer.label("section-atouts-secrets" if with_atouts else f"section-{section}")


def _leftover(renderer: Renderer, reading: Reading) -> creation.Leftover:
    return creation.leftover(reading.aptitudes, reading.specialities, reading.atouts, renderer.ctx.loge.rules)


def _budgets(renderer: Renderer, reading: Reading) -> list[str]:
    left, rules = _leftover(renderer, reading), renderer.ctx.loge.rules
    budgets = {
        "aptitudes": rules.aptitude_points,
        "specialities": rules.speciality_points,
        "atouts": rules.atout_points,
        "one": creation.speciality_cost(1),
        "two": creation.speciality_cost(2),
        "three": creation.speciality_cost(3),
    }
    return [
        title(renderer.say("draft-left", aptitudes=left.aptitudes, specialities=left.specialities, atouts=left.atouts)),
        small(renderer.say("draft-budgets", **budgets)),
    ]


def _portrait_fields(renderer: Renderer, card: DraftCard) -> list[Field]:
    label = renderer.label
    upload = picture_field(portraits.UPLOAD, label("field-portrait-upload"), hint=label("hint-portrait-upload"))
    removal = tick_field(portraits.REMOVAL, label("field-portrait-removal"))
    return [upload, removal] if drafts.image_of(renderer.ctx, card) else [upload]


def _field(renderer: Renderer, card: DraftCard, name: str, value: str) -> Field:
    label = renderer.label
    if name in SAMPLES:
        options = {each: f"{each} · {SAMPLE_SPECIALITIES[each].label}" for each in SAMPLES[name]}
        caption, hint = label(f"field-{name}"), label("hint-samples", cost=creation.speciality_cost(1))
        return menu_field(name, caption, options, value.splitlines(), hint=hint, required=False, several=True)
    caption = label.word(field_name(name))
    if name in GAUGES:
        return text_field(name, caption, value, most=max(4, len(value)), required=True)
    if name in tuple(Aptitude):
        most = MAX_APTITUDE if card.character or card.pasted else creation.highest_aptitude(renderer.ctx.loge.rules)
        least = 0 if card.character else creation.LOWEST
        levels = {dice: label(f"dice-level-{dice}") for dice in range(least, most + 1)}
        return menu_field(name, caption, levels, [value], hint=label(f"about-{name}"))
    if name == "name":
        return text_field(name, caption, value, most=max(MAX_NAME, len(value)), required=True)
    most = MAX_PROSE if name in LISTS else max(MAX_TEXT, len(value))
    lines = name not in SECTIONS["extras"]
    return text_field(name, caption, value, most=most, hint=label(f"hint-field-{name}"), lines=lines)
