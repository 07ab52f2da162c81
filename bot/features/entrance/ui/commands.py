"""/magister, and the question that Ma feuille asks of a manager."""

from bot.features.entrance import entrance
from bot.features.entrance.entrance import WhichRole
from bot.features.screen import screen
from bot.ui.commands.descriptions import slash
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw


@slash("magister")
async def magister(interaction: Interaction) -> None:
    await play(interaction, entrance.magister(), private=True)


@draw.register
def draw_which_role(view: WhichRole, renderer: Renderer) -> Post:
    calls = {"button-to-lead": screen.show(), "button-to-play": entrance.magister()}
    return Post([renderer.say("which-role")], [renderer.button(renderer.label(key), e) for key, e in calls.items()])
