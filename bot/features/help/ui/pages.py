"""A page of the manual."""

from bot.features.help import help
from bot.features.help.help import HelpPage, Topic
from bot.ui.drawing.markup import RULE, big
from bot.ui.drawing.posts import Post
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces.my_sheet import my_sheet_button


@draw.register
def draw_help_page(view: HelpPage, renderer: Renderer) -> Post:
    topics = {topic.value: renderer.label.word(topic) for topic in Topic if topic is not view.topic}
    lines = [big(renderer.say.word(view.topic)), RULE, renderer.say(f"help-{view.topic.value}")]
    first_step = [my_sheet_button(renderer)] if view.topic is Topic.START and renderer.ctx.work.server.id else []
    return Post(lines, first_step + renderer.menus(renderer.label("menu-topic"), help.show, topics))
