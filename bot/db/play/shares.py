"""Each server's share of the one writer: after a long action, its next ones let the other servers through."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

LONG = 0.05  # seconds, which only an action on hundreds of sheets takes
_REST = 3  # times as long as it took
_LONGEST_REST = 3.0  # seconds


class TooSoon(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class Shares:
    def __init__(self) -> None:
        self._resting: dict[int, float] = {}  # by server, until when

    @contextmanager
    def taken_by(self, server: int) -> Iterator[None]:
        began = time.perf_counter()
        if (until := self._resting.get(server, began)) > began:
            raise TooSoon(until - began)
        self._resting.pop(server, None)
        try:
            yield
        finally:
            if (took := time.perf_counter() - began) > LONG:
                self._resting[server] = began + took + min(_REST * took, _LONGEST_REST)
