"""Running typst away from the bot.

A process that has used typst keeps 35 MiB at once, and more after many renders. So it runs in a worker, which
gives everything back when it ends.
"""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path

from bot.fair_queue import FairQueue
from bot.workers import Worker

_HERE = Path(__file__).parent


class RenderError(RuntimeError):
    """typst failed, or took too long."""


class Typesetter:
    """Makes PDFs from one template, which reads its data as JSON from `sys.inputs.data`. Servers take turns."""

    def __init__(self, template: str, *, timeout: float, idle: float) -> None:
        self._template, self._timeout = template, timeout
        self._queue = FairQueue()
        self._worker = Worker("bot.printing.worker", str(_HERE / template), timeout=timeout, idle=idle)

    async def pdf(
        self, data: Mapping[str, object], server: int = 0, pictures: Mapping[str, bytes] | None = None
    ) -> bytes:
        """The template finds each picture in `sys.inputs` too, under its name, as an SVG."""
        async with self._queue.turn(server):
            return await asyncio.to_thread(self._render, data, pictures or {})

    def _render(self, data: Mapping[str, object], pictures: Mapping[str, bytes]) -> bytes:
        # A pipe keeps a sheet's secrets out of the process list. "replace" is for lone surrogates, which typst refuses.
        text = json.dumps(data, ensure_ascii=False, allow_nan=False, default=asdict).encode(errors="replace")
        lengths = json.dumps({name: len(each) for name, each in pictures.items()}).encode()
        request = b"".join([text, b"\n", lengths, b"\n", *pictures.values()])
        if (answer := self._worker.ask(request)) is None:
            raise RenderError(f"{self._template} took more than {self._timeout} s, or its worker was killed")
        if not answer.startswith(b"%PDF"):
            raise RenderError(f"{self._template} failed: {answer.decode()}")
        return answer
