"""The award at a scenario's end."""

from discord import ui

from bot.features.evolution import awards
from bot.features.evolution.awards import AdjustForm
from bot.features.evolution.records import Award, AwardCard
from bot.ui.drawing.forms import form, menu_field, text_field
from bot.ui.drawing.markup import RULE, big, small
from bot.ui.drawing.posts import Post, Tone
from bot.ui.drawing.renderer import MAIN, Renderer, draw, draw_card
from bot.ui.pieces.parts import cancel_button, waiting


@draw_card.register
def draw_award_card(card: AwardCard, renderer: Renderer, seat: int | None) -> Post:
    say, label = renderer.say, renderer.label
    if seat in card.awards:
        return Post([_line(renderer, card.awards[seat])])
    lines = [big(say("award-title", scenario=card.scenario)), RULE]
    lines += [*(_line(renderer, each) for each in card.awards.values()), RULE]
    if not card.awaited(renderer.ctx):
        return Post([*lines, small(say("award-spend"))], tone=Tone.GOOD)
    controls = [
        renderer.button(label("button-points"), awards.choose(False), style=MAIN),
        renderer.button(label("button-dilemme"), awards.choose(True)),
    ]
    orator = [renderer.button(label("button-adjust"), awards.ask_adjustment()), cancel_button(renderer, "button-close")]
    return waiting(renderer, card, Post([*lines, small(say("award-rule"))], controls, orator=orator))


@draw.register
def draw_adjust_form(view: AdjustForm, renderer: Renderer) -> ui.Modal:
    renderer.card, label = view.card.id, renderer.label
    undecided = {who.id: label.word(who) for who in view.listed}
    fields = [
        menu_field("character", label("magister"), undecided),
        text_field("points", label("field-points"), most=3, required=True),
    ]
    return form(renderer, label("form-adjust"), fields, awards.adjust)


def _line(renderer: Renderer, award: Award) -> str:
    key = {None: "award-offered", False: "entry-award", True: "entry-dilemme"}[award.dilemme]
    return renderer.say(key, who=award.who, points=award.points)
