"""Pictures in zip files, for the exports. A file is made only when it is sent, and a picture read only then."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from typing import IO, NamedTuple
from zipfile import ZipFile, ZipInfo

from bot.db.pictures import Pictures

FOLDER = "images/"
_HEADERS = 256  # bytes that a zip spends on a member, at most


class Packed(NamedTuple):
    kept_in: Pictures
    file: str
    size: int


async def found(kept_in: Pictures, files: Iterable[str]) -> list[Packed]:
    """Those that are still kept."""
    sizes = await kept_in.sizes()
    return [Packed(kept_in, file, sizes[file]) for file in sorted(set(files)) if file in sizes]


def split(pictures: Sequence[Packed], limit: int, taken: int = 0) -> list[list[Packed]]:
    """For zips of ``limit`` bytes. The first already holds ``taken`` bytes, and so may get none."""
    parts: list[list[Packed]] = [[]]
    room = limit - taken - 2 * _HEADERS
    for each in pictures:
        if each.size + _HEADERS > room:
            parts.append([])
            room = limit - _HEADERS
        parts[-1].append(each)
        room -= each.size + _HEADERS
    return parts


async def write(out: IO[bytes], pictures: Sequence[Packed], beside: Mapping[str, bytes] | None = None) -> None:
    """Nothing is compressed a second time, and the same pictures always give the same bytes."""
    with ZipFile(out, "w") as archive:
        for name, content in (beside or {}).items():
            await asyncio.to_thread(archive.writestr, ZipInfo(name), content)
        for each in pictures:
            if data := await each.kept_in.read(each.file):
                await asyncio.to_thread(archive.writestr, ZipInfo(FOLDER + each.file), data)
