"""Ma feuille. Any subject may draw it, and ``features/entrance`` answers it, so it is known here by its verb."""

from discord import ButtonStyle

from bot.ui.delivery import custom_ids
from bot.ui.drawing import components
from bot.ui.drawing.posts import Control
from bot.ui.drawing.renderer import MAIN, Renderer

BY_ROLE, AS_A_PLAYER = "my-sheet", "magister"


def my_sheet_button(renderer: Renderer, style: ButtonStyle = MAIN, verb: str = BY_ROLE) -> Control:
    """It names no card, whichever it is on."""
    custom_id = custom_ids.write(verb, renderer.loge_id, 0, 0, (), renderer.ctx.work.state.era)
    return components.button(renderer.label("button-my-sheet"), custom_id, style)
