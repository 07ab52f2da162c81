"""What a character's Évolution points can buy."""

from discord import ui

from bot.game.sheets import evolution
from bot.game.sheets.evolution import Shop, SpecialityForm
from bot.ui.forms import form, menu_field, text_field
from bot.ui.labels import APTITUDE_LABELS
from bot.ui.markup import big, small
from bot.ui.posts import Post
from bot.ui.scene import Scene, draw
from ordo_rules import progression
from ordo_rules.character import MAX_NAME
from ordo_rules.progression import SPECIALITY_COSTS


@draw.register
def _(view: Shop, scene: Scene) -> Post:
    say, label, magister = scene.say, scene.label, scene.table.magisters[view.character]
    sheet = magister.sheet
    steps = {
        evolution.token(step): label("step-priced", step=evolution.describe(step), cost=step.cost)
        for step in progression.affordable(sheet)
    }
    controls = scene.menus(label("menu-evolve"), evolution.buy, steps, magister.id)
    if sheet.evolution >= SPECIALITY_COSTS[1]:
        controls.append(scene.button(label("button-learn"), evolution.ask_speciality(magister.id)))
    lines = [big(say("shop", who=magister.who, points=sheet.evolution)), say("shop-prices")]
    return Post([*lines, small(say("shop-hint" if controls else "shop-empty"))], controls)


@draw.register
def _(view: SpecialityForm, scene: Scene) -> ui.Modal:
    label = scene.label
    fields = [
        text_field("name", label("field-name"), most=MAX_NAME, required=True),
        menu_field("aptitude", label("field-aptitude"), APTITUDE_LABELS, hint=label("hint-learn"), required=False),
    ]
    return form(scene, label("form-learn"), fields, evolution.learn, view.character)
