"""The servers and Loges last played on, up to a total size. One is used only once the database has confirmed it."""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .loading import Execute, Sizes, load_servers, load_small
from .state import LogeState, Server

BUDGET = 8 * 1024 * 1024
"""Characters of JSON. One Loge of over half of this is held beside it, so that it plays without reloading."""
_OVERHEAD = 1000  # of a Loge, whatever it holds


@dataclass(slots=True)
class _Held:
    value: Any
    size: int = 0
    sizes: Sizes = field(default_factory=dict)


class Cache:
    def __init__(self) -> None:
        self._held: OrderedDict[tuple[str, int], _Held] = OrderedDict()
        self._total = 0
        self._oversize: tuple[str, int] | None = None

    async def servers(self, execute: Execute, revisions: Mapping[int, int]) -> dict[int, Server]:
        found = {key: held.value for key in revisions if (held := self._held.get(("server", key)))}
        fresh = {key: server for key, server in found.items() if server.revision == revisions[key]}
        if stale := {key: revision for key, revision in revisions.items() if key not in fresh}:
            fresh |= await load_servers(execute, stale)
        return fresh

    async def loge(self, execute: Execute, head: LogeState, *, or_later: bool) -> LogeState | None:
        """With its records. None for one that is neither here nor small."""
        if (state := self.since(head)) and (or_later or state.entries == head.entries):
            self._held.move_to_end(("loge", head.loge.id))
            return state
        if state:  # it is ahead of the database, which was put back behind our back
            self.forget("loge", head.loge.id)
        if (loaded := await load_small(execute, head)) is None:
            return None
        self.keep_loaded(*loaded)
        return loaded[0]

    def since(self, head: LogeState) -> LogeState | None:
        """The Loge as it was then, or later. Whatever changes a Loge adds an entry or changes its stamp."""
        held = self._held.get(("loge", head.loge.id))
        return held.value if held and held.value.stamp == head.stamp and held.value.entries >= head.entries else None

    def keep_server(self, server: Server) -> None:
        held = self._held.get(at := ("server", server.id))
        if held is None or held.value.revision <= server.revision:
            self._keep(at, _Held(server, _OVERHEAD * max(len(server.loges), 1)))

    def keep_loaded(self, state: LogeState, sizes: Sizes) -> None:
        self._keep(("loge", state.loge.id), _Held(state, _OVERHEAD + sum(sizes.values()), sizes))

    def keep_changed(self, state: LogeState, sizes: Sizes) -> None:
        """After a commit. ``sizes`` are those of the records that changed, and 0 for one that is no longer kept."""
        held = self._held.get(at := ("loge", state.loge.id))
        if state.records is None:
            self.forget(*at)
        elif held:
            grown = sum(size - held.sizes.pop(key, 0) for key, size in sizes.items())
            held.sizes.update(each for each in sizes.items() if each[1])
            self._keep(at, _Held(state, held.size + grown, held.sizes))

    def forget(self, what: str, key: int) -> None:
        held = self._held.pop((what, key), None)
        if (what, key) == self._oversize:
            self._oversize = None
        elif held:
            self._total -= held.size

    def _keep(self, at: tuple[str, int], held: _Held) -> None:
        self.forget(*at)
        if held.size <= BUDGET // 2:
            self._total += held.size
        else:
            if self._oversize:
                self.forget(*self._oversize)
            self._oversize = at
        self._held[at] = held
        while self._total > BUDGET:
            self.forget(*next(iter(self._held)))
