"""What a screen or a card shows of who is here."""

from bot.core.actions import Action
from bot.features.presence import presence
from bot.model.people import Who
from bot.ui.drawing.markup import small
from bot.ui.drawing.posts import Control
from bot.ui.drawing.renderer import Renderer


def button(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-presence"), presence.ask())


def without(renderer: Renderer, left_out: list[Who]) -> list[str]:
    return [small(renderer.say("scene-without", who=left_out))] if left_out else []


def adding(renderer: Renderer, left_out: list[Who], add: Action[...]) -> list[Control]:
    return renderer.menus(renderer.label("menu-add-someone"), add, {each.id: each.name for each in left_out})
