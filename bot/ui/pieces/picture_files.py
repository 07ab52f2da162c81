"""The zips of pictures that follow an export."""

import io
from collections.abc import AsyncIterator, Mapping, Sequence

from bot.pictures import packing
from bot.pictures.packing import Packed
from bot.ui.drawing.posts import file_name
from bot.ui.drawing.wording import Wording

MOST_FILES = 30  # which an interaction's token has the time to send
LARGEST = 20 << 20  # bytes: a zip is in memory while it is sent


async def zipped(pictures: Sequence[Packed], beside: Mapping[str, bytes] | None = None) -> bytes:
    await packing.write(out := io.BytesIO(), pictures, beside)
    return out.getvalue()


async def following(
    say: Wording, key: str, name: str, parts: Sequence[Sequence[Packed]]
) -> AsyncIterator[tuple[str, tuple[str, bytes] | None]]:
    """For ``Upload.sequel``. The line ``key`` is given a ``part`` and the number of ``parts``."""
    sent = parts[:MOST_FILES]
    for number, part in enumerate(sent, 1):
        yield say(key, part=number, parts=len(sent)), (file_name(name, f"images-{number}.zip"), await zipped(part))
    if left := sum(map(len, parts[MOST_FILES:])):
        yield say("pictures-left-out", count=left), None
