"""Being told to stop: Ctrl+C, SIGTERM, or the closing of the terminal."""

import asyncio
import signal
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def _handle_with(handler: Callable[..., object]) -> dict[signal.Signals, Any]:
    """Returns the former handlers. Through ``signal``, since Windows' event loop takes no signal handlers."""
    if threading.current_thread() is not threading.main_thread():  # no other thread receives any
        return {}
    heeded = [each for each in _SIGNALS if (each.name, signal.getsignal(each)) != ("SIGHUP", signal.SIG_IGN)]  # nohup
    return {each: signal.signal(each, handler) for each in heeded}


def on_stop(then: Callable[[], object]) -> None:
    """Have the event loop call ``then`` at the first signal."""
    loop, first = asyncio.get_running_loop(), threading.Lock()

    def handle(*_: object) -> None:
        if first.acquire(blocking=False) and not loop.is_closed():
            loop.call_soon_threadsafe(then)

    _handle_with(handle)


@contextmanager
def at_once() -> Iterator[None]:
    """Around a prompt, which blocks the event loop: any signal interrupts it as Ctrl+C would."""
    former = _handle_with(signal.default_int_handler)
    try:
        yield
    finally:
        for number, handler in former.items():
            signal.signal(number, handler)


def run_job(job: Coroutine[Any, Any, T]) -> T:
    """Run a one-off job. A signal cancels it, so that it rolls back and removes its temporary files."""

    async def stoppable() -> T:
        on_stop((task := asyncio.create_task(job)).cancel)
        return await task

    try:
        return asyncio.run(stoppable())
    except asyncio.CancelledError:
        raise SystemExit("Stopped before the end.") from None
