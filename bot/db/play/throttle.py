"""After a long action, a server's next ones are held back, so that the one writer serves the other servers."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

LONG = 0.05  # seconds, which resting 200 sheets or reading the longest pasted one can take
_DELAY = 3  # times as long as it took
_LONGEST_DELAY = 3.0  # seconds


class Throttle:
    def __init__(self) -> None:
        self._until: dict[int, float] = {}  # by server

    def delay(self, server: int) -> float:
        """The seconds for which it must still wait, or 0."""
        if (left := self._until.get(server, 0) - time.perf_counter()) > 0:
            return left
        self._until.pop(server, None)
        return 0

    @contextmanager
    def timing(self, server: int) -> Iterator[None]:
        began = time.perf_counter()
        try:
            yield
        finally:
            if (took := time.perf_counter() - began) > LONG:
                self._until[server] = began + took + min(_DELAY * took, _LONGEST_DELAY)
