"""A character's Atouts, and which can be called on."""

from bot.features.rolls.atouts import AtoutList
from bot.ui.drawing.markup import big, small
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces.sheet_lines import atout_lines
from ordo_rules.atouts import ATOUT_DICE


@draw.register
def draw_atout_list(view: AtoutList, renderer: Renderer) -> Post:
    lines = atout_lines(renderer, view.magister) or [renderer.say("no-atouts")]
    return Post(
        [big(renderer.say("atouts-of", who=view.magister.who)), *lines],
        footer=[small(renderer.say("atouts-hint", dice=ATOUT_DICE))],
    )
