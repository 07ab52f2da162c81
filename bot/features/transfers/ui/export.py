"""A whole Loge, as a file."""

from bot.features.campaign import loges
from bot.features.transfers import loge_file
from bot.features.transfers.transfers import LogeExport
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw


@draw.register
def draw_loge_export(view: LogeExport, renderer: Renderer) -> Post:
    name = loges.name_of(renderer.ctx, renderer.ctx.loge)

    async def make(limit: int) -> tuple[str, bytes]:
        return file_name(name, loge_file.EXTENSION), await view.content(limit)

    return Post([renderer.say("loge-exported", loge=name)], upload=Upload(make))
