"""A server's Loges and characters in memory, as of one revision of its row."""

import secrets
from collections import OrderedDict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import orjson
from sqlalchemy import and_, bindparam, func, literal, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.journal import NO_DICE, Tally
from bot.model.loge import Loge
from bot.model.magister import AtoutUse, Magister

from .rows import read_record
from .tables import atout_uses, characters, journal, loges

CACHED_SERVERS = 1000

_WANTED = loges.c.server_id.in_(bindparam("servers", expanding=True))
_earlier = journal.alias()
_LAST = select(func.max(_earlier.c.number)).where(_earlier.c.loge_id == loges.c.id).correlate(loges).scalar_subquery()
_LOGES = (
    select(loges.c.server_id, loges.c.data, journal.c.number, journal.c.tally)
    .join_from(loges, journal, and_(journal.c.loge_id == loges.c.id, journal.c.number == _LAST))
    .where(_WANTED)
)
_CONTENTS = union_all(
    select(literal("character"), characters.c.loge_id, characters.c.data).join(loges).where(_WANTED),
    select(literal("use"), atout_uses.c.loge_id, atout_uses.c.data)
    .join(loges)
    .where(_WANTED, atout_uses.c.seance >= loges.c.seance),
)


@dataclass(frozen=True, slots=True)
class LogeState:
    loge: Loge
    magisters: dict[int, Magister] = field(default_factory=dict)
    uses: dict[int, AtoutUse] = field(default_factory=dict)
    entries: int = 0  # the latest entry's number; 0 while the Loge is not stored
    tally: Tally = NO_DICE


def new_loge_id() -> int:
    """Random, so that a button never meets a later Loge under the id of a deleted one."""
    return secrets.randbits(52) + 1


@dataclass(frozen=True, slots=True)
class Server:
    id: int
    revision: int = 0
    loges: dict[int, LogeState] = field(default_factory=dict)

    def loge_at(self, places: Iterable[int]) -> LogeState:
        """The Loge bound to the first place that has one, or else the default Loge."""
        for place in places:
            if claims := [state for state in self.loges.values() if place in state.loge.channels]:
                return max(claims, key=lambda state: state.loge.channels[place])
        default = next((state for state in self.loges.values() if not state.loge.name), None)
        return default or LogeState(Loge(new_loge_id()))


class Cache:
    """The servers last played on. One is used only once the database has confirmed its revision."""

    def __init__(self) -> None:
        self._servers: OrderedDict[int, Server] = OrderedDict()

    async def at(self, connection: AsyncConnection, revisions: Mapping[int, int]) -> dict[int, Server]:
        """Off the lock, a write may land while this loads. It raises the revision, so the mix is never used again."""
        found = {key: self._servers.get(key) for key in revisions}
        fresh = {key: server for key, server in found.items() if server and server.revision == revisions[key]}
        if stale := {key: revision for key, revision in revisions.items() if key not in fresh}:
            fresh |= await _load(connection, stale)
        return fresh

    def keep(self, server: Server) -> None:
        held = self._servers.get(server.id)
        if held is None or held.revision <= server.revision:
            self._servers[server.id] = server
        self._servers.move_to_end(server.id)
        if len(self._servers) > CACHED_SERVERS:
            self._servers.popitem(last=False)

    def forget(self, server_id: int) -> None:
        self._servers.pop(server_id, None)


async def _load(connection: AsyncConnection, revisions: Mapping[int, int]) -> dict[int, Server]:
    wanted = {"servers": list(revisions)}
    servers = {key: Server(key, revision) for key, revision in revisions.items()}
    states: dict[int, LogeState] = {}
    for server_id, data, entries, tally in await connection.execute(_LOGES, wanted):
        loge = read_record("loge", data)
        state = LogeState(loge, entries=entries, tally=tuple(orjson.loads(tally)))
        states[loge.id] = servers[server_id].loges[loge.id] = state
    if not states:
        return servers
    for kind, loge_id, data in await connection.execute(_CONTENTS, wanted):
        if loge_id in states:  # off the lock, a Loge may have been created since the first query
            record = read_record(kind, data)
            shelf = states[loge_id].uses if kind == "use" else states[loge_id].magisters
            shelf[record.id] = record
    return servers
