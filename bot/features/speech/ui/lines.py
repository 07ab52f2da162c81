"""A line under its speaker's name and portrait, and an NPC's first as its Orator is shown it."""

from discord import ui

from bot.core import confirmations
from bot.core.context import Context
from bot.features.cast.ui.portraits import portrait
from bot.features.speech import lines
from bot.features.speech.lines import NameForm
from bot.features.speech.records import FirstLineCard, LineCard
from bot.ui.drawing.forms import form, text_field
from bot.ui.drawing.markup import RULE, big, small
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.reading_ahead import read_card
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces.notices import draw_confirm_card
from bot.ui.pieces.parts import cancel_button
from ordo_rules.character import MAX_NAME


def spoken(renderer: Renderer, card: LineCard) -> Post:
    if card.is_erased:
        return Post([renderer.say("line-erased")])
    return Post(_lines(renderer, card), thumbnail=portrait(renderer, card, card.who) if card.behind is None else "")


@draw_card.register
def draw_line_card(card: LineCard, renderer: Renderer, seat: int | None) -> Post:
    return spoken(renderer, card)


@read_card.register
async def read_first_line_card(card: FirstLineCard, ctx: Context, seat: int | None) -> LineCard | None:
    return await lines.last_disguise(ctx, card.npc)


@draw_card.register
def draw_first_line_card(card: FirstLineCard, renderer: Renderer, seat: int | None) -> Post:
    ctx, label, earlier = renderer.ctx, renderer.label, renderer.read
    if card.done or card.is_closed(ctx):
        return draw_confirm_card(card, renderer, seat)
    controls = [renderer.button(label("button-confirm"), confirmations.confirm(), style=MAIN)]
    if earlier:
        controls.append(renderer.button(label("button-say-as", who=earlier.who), lines.say_under_same(earlier.id)))
    controls += [renderer.button(label("button-other-name"), lines.ask_name()), cancel_button(renderer)]
    shown = [*_lines(renderer, card), RULE, renderer.say.word(card.question), small(renderer.say("say-unknown-hint"))]
    npc = ctx.cast.get(card.npc)
    return Post(shown, controls, Tone.WAITING, thumbnail=npc.picture if npc else "")


@draw.register
def draw_name_form(view: NameForm, renderer: Renderer) -> ui.Modal:
    renderer.card, label = view.card.id, renderer.label
    field = text_field("name", label("field-other-name"), most=MAX_NAME, hint=label("hint-other-name"), required=True)
    return form(renderer, label("form-other-name"), [field], lines.say_under)


def _lines(renderer: Renderer, card: LineCard | FirstLineCard) -> list[str]:
    return [big(renderer.say.word(card.who)), *renderer.say.prose(card.text)]
