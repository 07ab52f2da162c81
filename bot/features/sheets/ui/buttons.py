"""The button that opens one's own sheet from another message."""

from bot.features.sheets import characters
from bot.ui.drawing.posts import Control
from bot.ui.drawing.renderer import MAIN, Renderer


def my_sheet_button(renderer: Renderer) -> Control:
    return renderer.button(renderer.label("button-my-sheet"), characters.my_sheet(), style=MAIN)
