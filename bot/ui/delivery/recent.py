"""A dictionary that keeps only the keys that were used last."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[K, V] = OrderedDict()

    def get(self, key: K) -> V | None:
        return self._kept.get(key)

    def put(self, key: K, value: V) -> V:
        self._kept[key] = value
        self._kept.move_to_end(key)
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return value

    def get_or_make(self, key: K, make: Callable[[K], V]) -> V:
        if (kept := self._kept.get(key)) is None:
            return self.put(key, make(key))
        self._kept.move_to_end(key)
        return kept

    def take_all(self) -> list[V]:
        taken = list(self._kept.values())
        self._kept.clear()
        return taken
