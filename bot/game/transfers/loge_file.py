"""The Loge file: gzip around one JSON object a line. Neither direction holds it unpacked in memory."""

import asyncio
import gzip
import io
import zlib
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass

import orjson

from bot.db import bulk
from bot.db.archive import Execute
from bot.db.contents import Contents
from bot.db.staging import NewLoge
from bot.db.store import Store
from bot.model.values import MAX_ID
from ordo_rules.errors import RuleError, require

from .lines import MAX_LINE, MIB, LineReader, lines_of

EXTENSION = "jsonl.gz"
_BATCH = 256 * 1024  # bytes compressed, or unpacked, at a time
_LONG_LINE = 8192  # bytes; checking more would keep the event loop for too long


@dataclass(frozen=True, slots=True)
class Limits:
    packed: int
    unpacked: int


IN_DISCORD = Limits(10 * MIB, 200 * MIB)
FOR_THE_HOST = Limits(MAX_ID, MAX_ID)


async def write(store: Store, loge_id: int, limits: Limits) -> bytes:
    """The Loge as it was at one instant. The file is read back, so that it is known to import."""
    packed, unpacked = io.BytesIO(), 0
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6, mtime=0) as file:
        async with bulk.read_snapshot(store) as execute, aclosing(_blocks(execute, loge_id)) as blocks:
            async for block in blocks:
                unpacked += await asyncio.to_thread(file.write, block)
                if packed.tell() > limits.packed or unpacked > limits.unpacked:
                    break
    fits = packed.tell() <= limits.packed and unpacked <= limits.unpacked
    require(fits, "loge-too-large", id=str(loge_id), most=round(limits.packed / MIB, 1))
    try:
        await read(packed.getvalue(), limits, keep=False)
    except RuleError:
        raise RuleError("loge-unexportable") from None
    return packed.getvalue()


async def _blocks(execute: Execute, loge_id: int) -> AsyncGenerator[bytearray, None]:
    block = bytearray()
    async for line in lines_of(Contents(execute, loge_id)):
        block += orjson.dumps(line, default=tuple, option=orjson.OPT_APPEND_NEWLINE)
        if len(block) > _BATCH:
            yield block
            block = bytearray()
    yield block


def require_size(size: int, limits: Limits) -> None:
    require(size <= limits.packed, "loge-file-too-large", most=limits.packed // MIB)


async def read(content: bytes, limits: Limits, *, keep: bool = True) -> NewLoge:
    require_size(len(content), limits)
    await asyncio.to_thread(_require_whole, content, limits)
    reading, pace = LineReader(keep=keep), bulk.Pace()
    with gzip.GzipFile(fileobj=io.BytesIO(content)) as file:
        reading.begin(await asyncio.to_thread(file.readline, MAX_LINE))
        while lines := await asyncio.to_thread(_next_lines, file):
            for line in lines:
                if len(line) > _LONG_LINE:
                    await asyncio.to_thread(reading.take, line)
                else:
                    reading.take(line)
                await pace.pause()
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
