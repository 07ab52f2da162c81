"""The websocket side: one session per shard, and each guild's events to its own shard."""

import asyncio
import contextlib
import itertools
import json
from collections import deque
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.standin.clock import snowflake
from tests.standin.waiting import Changes, wait
from tests.standin.wire import APP_ID, Json
from tests.standin.world import BOT, World

HEARTBEAT, IDENTIFY, RESUME, REQUEST_MEMBERS, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 1, 2, 6, 8, 9, 10, 11


@dataclass(eq=False)
class Session:
    process: str
    shard: tuple[int, int] = (0, 1)
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)  # None is a ping
    pongs: deque[asyncio.Event] = field(default_factory=deque)
    sequence: "itertools.count[int]" = field(default_factory=lambda: itertools.count(1))

    def serves(self, guild_id: str | None) -> bool:
        """Direct messages go to shard 0."""
        return (int(guild_id or 0) >> 22) % self.shard[1] == self.shard[0]

    def send(self, packet: Json) -> None:
        self.outbox.put_nowait(json.dumps(packet))

    def dispatch(self, event: str, data: Json) -> None:
        self.send({"op": 0, "t": event, "s": next(self.sequence), "d": data})

    async def round_trip(self) -> bool:
        self.pongs.append(pong := asyncio.Event())
        self.outbox.put_nowait(None)
        return await wait(pong, 1)


class Gateway:
    def __init__(self, world: World, changes: Changes) -> None:
        self.identify: Json = {}  # the latest IDENTIFY
        self._sessions: list[Session] = []
        self._world, self._changes = world, changes

    def connected(self, process: str) -> int:
        return sum(session.process == process for session in self._sessions)

    def forget(self, process: str) -> None:
        self._sessions = [session for session in self._sessions if session.process != process]

    def dispatch(self, event: str, data: Json, guild_id: str | None) -> bool:
        """Queue an event for every session of the guild's shard; False if there is none."""
        sessions = [session for session in self._sessions if session.serves(guild_id)]
        for session in sessions:
            session.dispatch(event, data)
        return bool(sessions)

    async def catch_up(self, guild_id: str | None) -> None:
        """Let the bot's event loop turn a few times, however busy the computer is.

        discord.py listens to a view or modal only once it has read our HTTP response. No person acts sooner.
        """
        for session in [session for session in self._sessions if session.serves(guild_id)]:
            for _ in range(4):
                if not await session.round_trip():
                    break

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(autoping=False)
        await socket.prepare(request)
        session = Session(request.match_info["process"])
        session.send({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        writer = asyncio.create_task(_write(session, socket))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(session, json.loads(frame.data), request)
                elif frame.type is WSMsgType.PONG and session.pongs:
                    session.pongs.popleft().set()
        finally:
            writer.cancel()
            self._sessions = [other for other in self._sessions if other is not session]
            self._changes.notify()
        return socket

    def _receive(self, session: Session, packet: Json, request: web.Request) -> None:
        if packet["op"] == HEARTBEAT:
            session.send({"op": HEARTBEAT_ACK})
        elif packet["op"] == RESUME:  # no replay buffer: make the bot identify again
            session.send({"op": INVALID_SESSION, "d": False})
        elif packet["op"] == IDENTIFY:
            self.identify = {**packet["d"], "query": dict(request.query)}
            index, count = packet["d"].get("shard") or (0, 1)
            session.shard = index, count
            self._ready(session, f"ws://{request.host}{request.path}")
        elif packet["op"] == REQUEST_MEMBERS:
            guild = self._world.guilds[str(packet["d"]["guild_id"])]
            members = [member.payload() for member in guild.members.values()]
            chunk = {"chunk_index": 0, "chunk_count": 1, "nonce": packet["d"].get("nonce")}
            session.dispatch("GUILD_MEMBERS_CHUNK", {"guild_id": guild.id, "members": members, **chunk})

    def _ready(self, session: Session, url: str) -> None:
        guilds = [guild for guild in self._world.guilds.values() if guild.has_bot and session.serves(guild.id)]
        ready = {
            "user": BOT,
            "application": {"id": APP_ID, "flags": 0},
            "guilds": [{"id": guild.id, "unavailable": True} for guild in guilds],
            "shard": session.shard,
            "session_id": snowflake(),
            "resume_gateway_url": url,
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", guild.payload())
        self._sessions.append(session)
        self._changes.notify()


async def _write(session: Session, socket: web.WebSocketResponse) -> None:
    """Text frames bypass discord.py's zlib and zstd decompression."""
    with contextlib.suppress(ConnectionError):
        while True:
            frame = await session.outbox.get()
            await (socket.ping() if frame is None else socket.send_str(frame))
