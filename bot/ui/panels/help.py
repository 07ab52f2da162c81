"""A page of the manual."""

from bot.game.campaign import help
from bot.game.campaign.help import HelpPage, Topic
from bot.ui.markup import big
from bot.ui.posts import Post
from bot.ui.renderer import Renderer, draw


@draw.register
def draw_help_page(view: HelpPage, renderer: Renderer) -> Post:
    topics = {topic.value: renderer.label.word(topic) for topic in Topic if topic is not view.topic}
    lines = [big(renderer.say.word(view.topic)), renderer.say(f"help-{view.topic.value}")]
    return Post(lines, renderer.menus(renderer.label("menu-topic"), help.show, topics))
