"""Running typst away from the bot.

A process that has used typst keeps 35 MiB at once, and more after many renders. So it runs in a worker, which
gives everything back when it ends.
"""

import asyncio
import atexit
import json
import subprocess
import sys
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from bot.fair_queue import FairQueue

_HERE = Path(__file__).parent


class RenderError(RuntimeError):
    """typst failed, or took too long."""


class Typesetter:
    """Makes PDFs from one template, which reads its data as JSON from `sys.inputs.data`. Servers take turns.

    The worker stays for ``idle`` seconds after a render, since starting one takes longer than typesetting a sheet.
    It is driven from a thread, because Windows' selector loop has no subprocesses.
    """

    def __init__(self, template: str, *, timeout: float, idle: float) -> None:
        self._template, self._timeout, self._idle = template, timeout, idle
        self._queue = FairQueue()
        self._lock = threading.Lock()
        self._worker: subprocess.Popen[bytes] | None = None
        self._dismissal: threading.Timer | None = None
        atexit.register(self._dismiss)

    async def pdf(self, data: Mapping[str, object], server: int = 0) -> bytes:
        async with self._queue.turn(server):
            return await asyncio.to_thread(self._render, data)

    def _render(self, data: Mapping[str, object]) -> bytes:
        # A pipe keeps a sheet's secrets out of the process list. "replace" is for lone surrogates, which typst refuses.
        request = json.dumps(data, ensure_ascii=False, allow_nan=False, default=asdict).encode(errors="replace")
        with self._lock:
            if self._dismissal:
                self._dismissal.cancel()
            if self._worker is None or self._worker.poll() is not None:
                self._stop()
                command = [sys.executable, "-P", str(_HERE / "worker.py"), str(_HERE / self._template)]
                self._worker = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            deadline = _after(self._timeout, self._worker.kill)
            answer = _exchange(self._worker, request + b"\n")
            deadline.cancel()
            self._dismissal = _after(self._idle, self._dismiss)
            if answer is None:
                self._stop()
                raise RenderError(f"{self._template} took more than {self._timeout} s, or its worker was killed")
        if not answer.startswith(b"%PDF"):
            raise RenderError(f"{self._template} failed: {answer.decode()}")
        return answer

    def _dismiss(self) -> None:
        with self._lock:
            self._stop()

    def _stop(self) -> None:
        if worker := self._worker:
            self._worker = None
            with suppress(OSError), worker:  # closes its pipes, and waits for it
                worker.kill()


def _exchange(worker: subprocess.Popen[bytes], request: bytes) -> bytes | None:
    """None if the worker ends before it has answered."""
    assert worker.stdin and worker.stdout
    try:
        worker.stdin.write(request)
        worker.stdin.flush()
        length = int(worker.stdout.readline())
    except (OSError, ValueError):
        return None
    answer = worker.stdout.read(length)
    return answer if len(answer) == length else None


def _after(seconds: float, action: Callable[[], None]) -> threading.Timer:
    timer = threading.Timer(seconds, action)
    timer.daemon = True
    timer.start()
    return timer
