"""A whole Loge, as a file."""

from bot.game.campaign import loges
from bot.game.custody import loge_file
from bot.game.custody.transfers import LogeExport
from bot.ui.posts import Post, Upload, file_name
from bot.ui.scene import Scene, draw


@draw.register
def _(view: LogeExport, scene: Scene) -> Post:
    name = loges.name_of(scene.table, scene.table.loge)

    async def make(limit: int) -> tuple[str, bytes]:
        return file_name(name, loge_file.EXTENSION), await view.content(limit)

    return Post([scene.say("loge-exported", loge=name)], upload=Upload(make))
