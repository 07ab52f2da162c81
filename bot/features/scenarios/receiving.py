"""From an upload to its preview, off the writer's lock and off the event loop."""

import asyncio
from functools import partial

from bot.core.actions import Call
from bot.core.play import Game, Request
from bot.fair_queue import FairQueue
from bot.model.storing.documents import adapter
from bot.pictures.intake import Incoming, Intake
from bot.workers import Worker
from ordo_rules.errors import RuleError, require

from . import drafts, importing, loge_items, previews
from .drafts import Draft
from .limits import MAX_UPLOAD, MIB
from .reading import Answer, Reading, Refusal

_WORKER = Worker("bot.features.scenarios.reader.worker", timeout=30, idle=5)
_TURNS = FairQueue(at_once=2)  # which bounds the uploads that are in memory


async def receive(game: Game, request: Request, intake: Intake, upload: Incoming) -> Call:
    (await game.look(request)).require_secrets()
    require(upload.size <= MAX_UPLOAD, "scenario-too-large", most=MAX_UPLOAD // MIB)
    async with _TURNS.turn(server := request.address.server):
        reading, pictures = await asyncio.to_thread(_read, upload.name, await upload.read())
        taken = await intake.take([Incoming(_last(path), len(e), partial(_copy, e)) for path, e in pictures.items()])
        draft = Draft(reading, {path: each.file for path, each in zip(pictures, taken, strict=True)})
        ctx = await game.look(request)
        existing = await loge_items.everything(ctx)
        preview, quotes = await asyncio.to_thread(previews.preview_of, draft, existing)
        return importing.offer(await drafts.park(game.store, server, draft), preview, quotes)


def _read(name: str, content: bytes) -> tuple[Reading, dict[str, memoryview]]:
    if (answered := _WORKER.ask(b"%b\n%b" % (name.encode(), content))) is None:
        raise RuleError("scenario-too-heavy")
    at = answered.index(b"\n") + 1
    answer: Answer = adapter(Answer).validate_json(answered[:at])
    if isinstance(answer.result, Refusal):
        raise RuleError(answer.result.code, **answer.result.values)
    pictures = {}
    for path, size in answer.sizes.items():
        pictures[path] = memoryview(answered)[at : (at := at + size)]
    return answer.result, pictures


async def _copy(content: memoryview) -> bytes:
    return bytes(content)


def _last(path: str) -> str:
    return path[-100:]
