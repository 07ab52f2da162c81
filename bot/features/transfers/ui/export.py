"""A whole Loge, as a file."""

from collections.abc import AsyncIterator

from bot.features.campaign import loges
from bot.features.transfers import loge_file, loge_zip
from bot.features.transfers.transfers import LogeExport
from bot.pictures import packing
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces import picture_files


@draw.register
def draw_loge_export(view: LogeExport, renderer: Renderer) -> Post:
    name = loges.name_of(renderer.ctx, renderer.ctx.loge)
    rest: list[list[packing.Packed]] = []  # the pictures that the first file cannot hold

    async def make(limit: int) -> tuple[str, bytes]:
        content, pictures = await view.content(limit), await loge_zip.pictures_of(view.store, view.loge)
        first, *others = packing.split(pictures, min(limit, picture_files.LARGEST), len(content))
        rest.extend(others)
        if not first:
            return file_name(name, loge_file.EXTENSION), content
        return file_name(name, "zip"), await picture_files.zipped(first, {loge_zip.LOGE: content})

    def sequel(limit: int) -> AsyncIterator[tuple[str, tuple[str, bytes] | None]]:
        return picture_files.following(renderer.say, "loge-pictures", name, rest)

    return Post([renderer.say("loge-exported", loge=name)], upload=Upload(make, sequel=sequel))
