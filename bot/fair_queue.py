"""Slow work, shared fairly between servers."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class FairQueue:
    """Servers take turns, one job each: however many one has queued, another waits for at most one of them."""

    def __init__(self, at_once: int = 1) -> None:
        self._at_once = at_once
        # By server, and under None for all of them. A gate lasts only while a job holds it or waits at it.
        self._gates: WeakValueDictionary[int | None, Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, server: int) -> AsyncIterator[None]:
        own = self._gates.setdefault(server, Semaphore())
        shared = self._gates.setdefault(None, Semaphore(self._at_once))
        async with own, shared:
            yield
