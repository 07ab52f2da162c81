"""A scenario, as a file: Markdown, or a zip of it and its pictures."""

import asyncio
from collections.abc import AsyncIterator

from bot.core import pictures
from bot.features.scenarios import example, writing
from bot.features.scenarios.exporting import ScenarioExport
from bot.pictures import packing
from bot.ui.drawing.posts import Post, Upload, file_name
from bot.ui.drawing.renderer import Renderer, draw
from bot.ui.pieces import picture_files
from ordo_rules.errors import require


@draw.register
def draw_scenario_export(view: ScenarioExport, renderer: Renderer) -> Post:
    say, language = renderer.say, renderer.ctx.language
    rest: list[list[packing.Packed]] = []  # the pictures that the first file cannot hold

    async def model(limit: int) -> tuple[str, bytes]:
        return "scenario.md", example.model(language)

    async def make(limit: int) -> tuple[str, bytes]:
        headings = {kind: renderer.label(f"scenario-heading-{kind}") for kind in writing.ORDER}
        content = (await asyncio.to_thread(writing.write, view.title, view.entries, headings)).encode()
        require(len(content) <= limit, "scenario-export-too-large")
        found = await packing.found(pictures.kept(renderer.ctx), view.files)
        first, *others = packing.split(found, min(limit, picture_files.LARGEST), len(content))
        rest.extend(others)
        if not first:
            return file_name(view.title, "md"), content
        return file_name(view.title, "zip"), await picture_files.zipped(first, {file_name(view.title, "md"): content})

    def sequel(limit: int) -> AsyncIterator[tuple[str, tuple[str, bytes] | None]]:
        return picture_files.following(say, "scenario-pictures", view.title, rest)

    if not view.entries:
        return Post([say("scenario-model")], upload=Upload(model, costly=False))
    return Post([say("scenario-exported", title=view.title)], upload=Upload(make, sequel=sequel))
