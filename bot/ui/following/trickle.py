"""Work that can wait behind the answers: a few items at a time, each table in turn."""

import asyncio
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")

AT_ONCE, PAUSE = 4, 0.1  # items, then seconds


class Trickle(Generic[T]):
    """An item that is added again while it waits is done once."""

    def __init__(self, do: Callable[[T], None], chosen: Callable[[Iterable[T]], Iterable[T]]) -> None:
        """``chosen`` picks and orders the items that a table keeps waiting, so that no backlog grows without end."""
        self._do, self._chosen = do, chosen
        self._waiting: dict[int, dict[T, None]] = {}  # by table
        self._timer: asyncio.TimerHandle | None = None

    def add(self, table: int, items: Iterable[T]) -> None:
        if waiting := dict.fromkeys(self._chosen(dict.fromkeys(items) | self._waiting.get(table, {}))):
            self._waiting[table] = waiting
            if self._timer is None:
                self._step()

    def flush(self) -> None:
        while self._waiting:
            self._do_next()

    def _step(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(PAUSE, self._step) if self._waiting else None
        for _ in range(AT_ONCE):
            if self._waiting:
                self._do_next()

    def _do_next(self) -> None:
        items = self._waiting.pop(table := next(iter(self._waiting)))
        del items[item := next(iter(items))]
        if items:
            self._waiting[table] = items
        self._do(item)
