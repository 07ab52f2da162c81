"""From an uploaded file to the picture that is kept, in a child process."""

import asyncio
import re

from bot.db.pictures import Prepared
from bot.model.pictures import MAX_MEGAPIXELS, MAX_SIDE, MAX_STORED, MAX_UPLOAD, digest
from bot.workers import Worker
from ordo_rules.errors import RuleError, require

_WORKER = Worker("bot.pictures.worker", *map(str, (MAX_MEGAPIXELS, MAX_SIDE, MAX_STORED)), timeout=20, idle=5)
# A page of the book is 113 mm wide, and some 65 of these fit the smallest of Discord's limits on a file.
_FOR_PRINT = Worker("bot.pictures.worker", str(MAX_MEGAPIXELS), "1200", "150000", timeout=20, idle=1)
_EXTENSIONS = {"JPEG": "jpg", "PNG": "png"}
# What a file that Pillow does not open seems to be, so that its refusal can name the remedy.
_SIGNS = {
    "picture-heic": rb".{4}ftyp(hei[cxms]|hev[cx]|m[is]f1)",
    "picture-pdf": rb"%PDF",
    "picture-svg": rb".*<svg\b",
    "picture-damaged": rb"\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP",
}


def refusal(code: str, name: str) -> RuleError:
    return RuleError(code, name=name, megabytes=MAX_UPLOAD >> 20, megapixels=MAX_MEGAPIXELS)


async def decode(name: str, content: bytes, source: str) -> Prepared:
    return (await _decoded(name, content, source))[0]


async def check(file: str, content: bytes, source: str) -> Prepared:
    """A picture of a Loge's export keeps its bytes, since its records name it by their digest."""
    require(file.startswith(source), "loge-file-torn")
    prepared, kind, side = await _decoded(file, content, source)
    require(file == f"{source}.{_EXTENSIONS.get(kind)}" and side <= MAX_SIDE, "loge-file-torn")
    return Prepared(file, source, prepared.small, content)


async def for_print(kept: bytes) -> bytes | None:
    """A lighter JPEG or PNG of a picture that is kept."""
    head, decoded, renditions = (await asyncio.to_thread(_FOR_PRINT.ask, kept) or b"").partition(b"\n")
    return renditions[int(head.split()[1]) :] if decoded else None


async def _decoded(name: str, content: bytes, source: str) -> tuple[Prepared, str, int]:
    """With the format and the longest side that it came in."""
    answer = await asyncio.to_thread(_WORKER.ask, content) or b"picture-too-heavy"
    head, decoded, renditions = answer.partition(b"\n")
    if not decoded:
        signs = (code for code, sign in _SIGNS.items() if re.match(sign, content[:2000], re.DOTALL))
        raise refusal(next(signs, head.decode()) if head == b"picture-unknown" else head.decode(), name)
    extension, length, kind, side = head.decode().split()
    small, data = renditions[: int(length)], renditions[int(length) :]
    return Prepared(f"{digest(data)}.{extension}", source, small, data), kind, int(side)
