"""The award at a scenario's end."""

from discord import ui

from bot.game.sheets import awards
from bot.game.sheets.awards import AdjustForm
from bot.model.cards import Award, AwardCard
from bot.ui.forms import form, menu_field, text_field
from bot.ui.markup import big, small
from bot.ui.posts import Post, Tone
from bot.ui.scene import MAIN, Scene, draw, draw_card

from .parts import cancel_button, waiting


@draw_card.register
def _(card: AwardCard, scene: Scene, seat: int | None) -> Post:
    say, label = scene.say, scene.label
    if seat in card.awards:
        return Post([_line(scene, card.awards[seat])])
    lines = [big(say("award-title", scenario=card.scenario)), *(_line(scene, each) for each in card.awards.values())]
    if card.cancelled or not card.pending:
        return Post([*lines, small(say("award-spend"))], tone=Tone.GOOD)
    controls = [
        scene.button(label("button-points"), awards.choose(False), style=MAIN),
        scene.button(label("button-dilemme"), awards.choose(True)),
        scene.button(label("button-adjust"), awards.ask_adjustment()),
        cancel_button(scene, "button-close"),
    ]
    return waiting(scene, card, Post([*lines, small(say("award-rule"))], controls))


@draw.register
def _(view: AdjustForm, scene: Scene) -> ui.Modal:
    scene.card, label = view.card.id, scene.label
    undecided = {key: each.who.name for key, each in view.card.awards.items() if each.dilemme is None}
    fields = [
        menu_field("character", label("magister"), undecided),
        text_field("points", label("field-points"), most=3, required=True),
    ]
    return form(scene, label("form-adjust"), fields, awards.adjust)


def _line(scene: Scene, award: Award) -> str:
    key = {None: "award-offered", False: "entry-award", True: "entry-dilemme"}[award.dilemme]
    return scene.say(key, who=award.who, points=award.points)
