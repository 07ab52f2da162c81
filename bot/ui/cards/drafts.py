"""A sheet being created or edited, and its forms."""

from discord import ui

from bot.game.sheets import draft_fields, drafts
from bot.game.sheets.draft_fields import SAMPLES, SECTIONS, Reading
from bot.game.sheets.drafts import SectionForm
from bot.model.cards import DraftCard
from bot.model.magister import GAUGES
from bot.model.phrases import term
from bot.ui.forms import Field, form, menu_field, text_field
from bot.ui.markup import big, small, title
from bot.ui.posts import Post, Tone, clip
from bot.ui.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.sheet_lines import aptitude_lines, atout_line
from ordo_rules import creation
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES, Aptitude
from ordo_rules.character import MAX_APTITUDE, MAX_NAME, MAX_TEXT, PUBLIC_TEXTS, SECRET_TEXTS

from .parts import cancel_button

_PROBLEMS = 4  # shown at once
_EXCERPT = 80
_LONGEST_LIST = 4000


@draw_card.register
def draw_draft_card(card: DraftCard, renderer: Renderer, seat: int | None) -> Post:
    say, label, ctx = renderer.say, renderer.label, renderer.ctx
    if card.done or card.cancelled:
        return Post([say("draft-dropped" if card.cancelled else "draft-saved" if card.character else "draft-finished")])
    reading = drafts.review(ctx, card)
    values = draft_fields.written(drafts.base(ctx, card)) | card.fields
    texts = {name: clip(" ".join(values[name].split()), _EXCERPT) for name in PUBLIC_TEXTS + SECRET_TEXTS}
    lines = [
        big(say("draft-edit" if card.character else "draft-create", name=" ".join(values["name"].split()))),
        *([] if card.character else _budgets(renderer, reading)),
        *(say("draft-problem") + " " + say.problem(each) for each in reading.problems[:_PROBLEMS]),
        *aptitude_lines(renderer, reading.aptitudes, reading.specialities[:40]),
        title(say("field-atouts")) if reading.atouts else "",
        *(atout_line(renderer, each) for each in reading.atouts),
        *(say("labelled", label=term(f"field-{name}"), text=text) for name, text in texts.items() if text),
    ]
    if any(name in card.fields for name in GAUGES):
        lines.append(say.inline(term("labelled", label=term(f"gauge-{name}"), text=values[name]) for name in GAUGES))
    sections = [section for section in SECTIONS if drafts.editable(ctx, card, section)]
    controls = [renderer.button(_section_name(renderer, card, each), drafts.ask_section(each)) for each in sections]
    if not card.character:
        controls.append(renderer.button(label("button-random"), drafts.randomise()))
    finish = renderer.button(label("button-save" if card.character else "button-finish"), drafts.finish(), style=MAIN)
    controls += [finish, cancel_button(renderer, "button-abandon")]
    tone = Tone.BAD if reading.problems else Tone.NEUTRAL
    return Post(lines, controls, tone, footer=[small(say("draft-kept"))])


@draw.register
def draw_section_form(view: SectionForm, renderer: Renderer) -> ui.Modal:
    card, ctx = view.card, renderer.ctx
    renderer.card = card.id
    values = draft_fields.written(drafts.base(ctx, card)) | card.fields
    fields = [_field(renderer, card, name, values[name]) for name in drafts.editable(ctx, card, view.section)]
    heading = _section_name(renderer, card, view.section)
    if not card.character and view.section.startswith("aptitudes"):
        heading = renderer.label(
            "form-left", section=heading, left=_leftover(renderer, drafts.review(ctx, card)).aptitudes
        )
    return form(renderer, heading, fields, drafts.fill, view.section)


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


def _field(renderer: Renderer, card: DraftCard, name: str, value: str) -> Field:
    label = renderer.label
    if name in SAMPLES:
        options = {each: f"{each} · {SAMPLE_SPECIALITIES[each].label}" for each in SAMPLES[name]}
        caption, hint = label(f"field-{name}"), label("hint-samples", cost=creation.speciality_cost(1))
        return menu_field(name, caption, options, value.splitlines(), hint=hint, required=False, several=True)
    caption = label.word(drafts.field_name(name))
    if name in GAUGES:
        return text_field(name, caption, value, most=max(4, len(value)), required=True)
    if name in tuple(Aptitude):
        most = MAX_APTITUDE if card.character else creation.highest_aptitude(renderer.ctx.loge.rules)
        least = 0 if card.character else creation.LOWEST
        levels = {dice: label(f"dice-level-{dice}") for dice in range(least, most + 1)}
        return menu_field(name, caption, levels, [value], hint=label(f"about-{name}"))
    if name == "name":
        return text_field(name, caption, value, most=MAX_NAME, required=True)
    most = _LONGEST_LIST if name in ("specialities", "atouts") else MAX_TEXT
    return text_field(name, caption, value, most=most, hint=label(f"hint-field-{name}"), lines=True)
