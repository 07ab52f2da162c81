"""The Loge file: gzip around one JSON object a line. Neither direction holds it unpacked in memory."""

import asyncio
import gzip
import io
import zlib
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace

from bot import memory
from bot.db.play.store import Store
from bot.db.removal import bulk
from bot.db.removal.contents import Contents
from bot.db.removal.staging import NewLoge
from bot.db.time_slice import TimeSlice
from bot.model.storing.documents import MALFORMED
from bot.model.values import MAX_ID
from ordo_rules.errors import RuleError, require

from .headcount import Headcount
from .lines import MAX_LINE, MIB, LineReader, LineWriter

EXTENSION = "jsonl.gz"
_BATCH = 256 * 1024  # bytes compressed, or unpacked, at a time
_LONG_LINE = 100_000  # bytes; checking more would keep the event loop for too long


@dataclass(frozen=True, slots=True)
class Limits:
    packed: int
    unpacked: int
    kept: int = MAX_ID  # bytes of the records that are loaded with the Loge
    as_in_play: bool = False  # an import counts its Magisters, NPCs and waiting cards


IN_DISCORD = Limits(200 * MIB, 200 * MIB, kept=64 * MIB, as_in_play=True)
FOR_THE_HOST = Limits(MAX_ID, MAX_ID)


def in_discord(attachment: int) -> Limits:
    """``attachment`` is the size of file that the interaction allows, which depends on the server and the person."""
    return replace(IN_DISCORD, packed=min(attachment, IN_DISCORD.packed))


async def write(store: Store, loge_id: int, limits: Limits) -> bytes:
    """The Loge as it was at one instant, unless its file would pass these sizes."""
    packed, unpacked = io.BytesIO(), 0
    too_large = RuleError("loge-too-large", id=str(loge_id), most=round(limits.packed / MIB, 1))
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        async with bulk.read_snapshot(store) as execute:
            lines = LineWriter(Contents(execute, loge_id))
            async with aclosing(_blocks(lines)) as blocks:
                async for block in blocks:
                    unpacked += await asyncio.to_thread(file.write, block)
                    if packed.tell() > limits.packed or unpacked > limits.unpacked or lines.kept > limits.kept:
                        raise too_large
    if unpacked > memory.LARGE:
        memory.release_soon()
    if packed.tell() > limits.packed:
        raise too_large
    return packed.getvalue()


async def _blocks(writer: LineWriter) -> AsyncGenerator[bytearray, None]:
    block = bytearray()
    try:
        async for line in writer.lines():
            block += line
            if len(block) > _BATCH:
                yield block
                block = bytearray()
    except MALFORMED:
        raise RuleError("loge-unexportable") from None
    yield block


def require_size(size: int, limits: Limits) -> None:
    require(size <= limits.packed, "loge-file-too-large", most=limits.packed // MIB)


async def read(content: bytes, limits: Limits) -> NewLoge:
    require_size(len(content), limits)
    await asyncio.to_thread(_require_whole, content, limits)
    reading, time_slice = LineReader(limits.kept, Headcount() if limits.as_in_play else None), TimeSlice()
    with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
        reading.begin(await asyncio.to_thread(file.readline, MIB))
        while lines := await asyncio.to_thread(_next_lines, file):
            for line in lines:
                if len(line) > _LONG_LINE:
                    await asyncio.to_thread(reading.take, line)
                else:
                    reading.take(line)
                await time_slice.pause()
    return reading.end()


def _next_lines(file: gzip.GzipFile) -> list[bytes]:
    lines, room = [], _BATCH
    while room > 0 and (line := file.readline(MAX_LINE + 1)):
        lines.append(line)
        room -= len(line)
    return lines


def _require_whole(content: bytes, limits: Limits) -> None:
    """Unpacking alone is quick, so a bomb or a torn file is refused before any line is parsed."""
    require(content.startswith(b"\x1f\x8b"), "loge-file-foreign")
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
            while file.read(MIB):
                require(file.tell() <= limits.unpacked, "loge-file-bomb", most=limits.unpacked // MIB)
    except (OSError, EOFError, zlib.error):
        raise RuleError("loge-file-torn") from None
