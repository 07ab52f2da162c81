"""A button for each roll that an Orator's text holds."""

from collections.abc import Callable

from bot.core.actions import Call
from bot.core.reading import names
from bot.features.rolls.written import rolls_in
from bot.ui.drawing.components import NEW_ROW
from bot.ui.drawing.posts import Control
from bot.ui.drawing.renderer import MOST_OPTIONS, Renderer

_BUTTONS = 4  # more go in a menu


def roll_controls(renderer: Renderer, text: str, asking: Callable[[int, int], Call]) -> list[Control]:
    """``asking`` takes the arguments of ``written.ask``."""
    buttons = [
        renderer.button(f"{name}/{difficulty}", asking(names.tag(name), difficulty))
        for name, difficulty in rolls_in(text)[:MOST_OPTIONS]
    ]
    return [NEW_ROW, *buttons] if len(buttons) <= _BUTTONS else [renderer.menu_of(buttons)]
