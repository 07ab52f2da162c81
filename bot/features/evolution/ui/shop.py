"""What a character's Évolution points can buy."""

from discord import ui

from bot.core.reading.notation import MAX_TYPED
from bot.features.evolution import evolution
from bot.features.evolution.evolution import Shop, SpecialityForm
from bot.ui.drawing.forms import form, menu_field, text_field
from bot.ui.drawing.markup import RULE, big, small
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces.labels import APTITUDE_LABELS
from ordo_rules import progression
from ordo_rules.progression import SPECIALITY_COSTS


@draw.register
def draw_shop(view: Shop, renderer: Renderer) -> Post:
    say, label, magister = renderer.say, renderer.label, renderer.ctx.magisters[view.character]
    sheet = magister.sheet
    steps = {
        evolution.token(step): label("step-priced", step=evolution.describe(step), cost=step.cost)
        for step in progression.affordable(sheet)
    }
    controls = renderer.menus(label("menu-evolve"), evolution.buy, steps, magister.id)
    if sheet.evolution >= SPECIALITY_COSTS[1]:
        controls.append(renderer.button(label("button-learn"), evolution.ask_speciality(magister.id)))
    one, two, three = SPECIALITY_COSTS.values()
    prices = say("shop-prices", one=one, two=two, three=three, aptitude=progression.APTITUDE_COST)
    lines = [big(say("shop", who=magister.who, points=sheet.evolution)), RULE, prices]
    return Post([*lines, small(say("shop-hint" if controls else "shop-empty"))], controls)


@draw.register
def draw_speciality_form(view: SpecialityForm, renderer: Renderer) -> ui.Modal:
    label = renderer.label
    fields = [
        text_field("name", label("field-name"), most=MAX_TYPED, required=True),
        menu_field("aptitude", label("field-aptitude"), APTITUDE_LABELS, hint=label("hint-learn"), required=False),
    ]
    return form(renderer, label("form-learn", cost=SPECIALITY_COSTS[1]), fields, evolution.learn, view.character)
