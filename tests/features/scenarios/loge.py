"""Importing as an Orator does, and what the Loge then holds."""

from bot.db.rows import read_record
from tests.databases import documents
from tests.picture_files import RED, picture_file

from .files import CAVE, zipped

JEANNE = picture_file(RED)[1]


def upload(content, name="puits"):
    return (f"{name}.zip", zipped(content)) if isinstance(content, dict) else (f"{name}.md", content.encode())


WITH_PICTURE = {"puits.md": CAVE, "images/jeanne.png": JEANNE}


async def preview(orator, content, name="puits"):
    return await orator.slash("scenario import", file=content if isinstance(content, tuple) else upload(content, name))


async def load(orator, content, name="puits"):
    return await orator.confirm(await preview(orator, content, name))


async def records(stage, kind):
    return [read_record(kind, data) for data in (await stage.store.query(documents(kind))).scalars()]


async def cast(stage):
    return {each.name: each for each in await records(stage, "npc")}


async def items(stage):
    """By title. A person's is their name."""
    names = {each.item: name for name, each in (await cast(stage)).items()}
    return {each.title.words if each.title else names.get(each.id): each for each in await records(stage, "item")}
