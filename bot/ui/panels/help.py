"""A page of the manual."""

from bot.game.campaign import help
from bot.game.campaign.help import HelpPage, Topic
from bot.ui.markup import big
from bot.ui.posts import Post
from bot.ui.scene import Scene, draw


@draw.register
def _(view: HelpPage, scene: Scene) -> Post:
    topics = {topic.value: scene.label.word(topic) for topic in Topic if topic is not view.topic}
    lines = [big(scene.say.word(view.topic)), scene.say(f"help-{view.topic.value}")]
    return Post(lines, scene.menus(scene.label("menu-topic"), help.show, topics))
