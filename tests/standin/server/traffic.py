"""What may befall a call before it takes effect: a delay, a refusal that a test asked for, or a rate limit."""

import asyncio
import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Literal

from tests.standin.clock import Clock
from tests.standin.records import Call
from tests.standin.wire import Answer, error

Route = Literal[
    "callback", "followup", "token-edit", "channel-send", "channel-edit", "emoji-list", "emoji-create", "emoji-delete"
]
OLD = 3600  # seconds after which a message is slower to edit


@dataclass(frozen=True)
class Limits:
    """Calls allowed in each window. Discord publishes no figures: these are the ones that bots observe."""

    window: float = 5
    channel: int = 5  # sends in a channel, and as many edits
    old_edits: int = 3  # in a channel, of messages over an hour old, by any route
    token: int = 5  # follow-ups and edits of one interaction, in two fifths of a window


@dataclass
class Hold:
    """A call that is kept on its way."""

    arrived: asyncio.Event = field(default_factory=asyncio.Event)
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self) -> None:
        self.released.set()


@dataclass
class _Bucket:
    ends: float = 0
    used: int = 0

    def take(self, most: int, window: float) -> tuple[int, float]:
        """The calls left after this one, negative if it is refused, and the seconds until they are all back."""
        if (now := time.monotonic()) >= self.ends:
            self.ends, self.used = now + window, 0
        self.used += 1
        return most - self.used, round(self.ends - now + 0.001, 3)


def route_of(call: Call) -> Route | None:
    match [call.method, *call.path.split("/")]:
        case ["POST", "interactions", *_]:
            return "callback"
        case ["POST", "webhooks", *_]:
            return "followup"
        case ["PATCH", "webhooks", *_]:
            return "token-edit"
        case ["POST", "channels", _, "messages"]:
            return "channel-send"
        case ["PATCH", "channels", _, "messages", _]:
            return "channel-edit"
        case [method, "applications", _, "emojis", *_]:
            return "emoji-list" if method == "GET" else "emoji-create" if method == "POST" else "emoji-delete"
    return None


class Traffic:
    def __init__(self, clock: Clock) -> None:
        self.limits: Limits | None = None
        self.holds: defaultdict[Route, deque[Hold]] = defaultdict(deque)
        self.failures: defaultdict[Route, deque[tuple[int, int]]] = defaultdict(deque)  # status and code
        self._buckets: defaultdict[tuple[str, str], _Bucket] = defaultdict(_Bucket)
        self._clock = clock

    async def admit(self, call: Call) -> Answer | None:
        """The refusal, if there is one."""
        if (route := route_of(call)) is None:
            return None
        if self.holds[route]:
            hold = self.holds[route].popleft()
            hold.arrived.set()
            await hold.released.wait()
        if self.failures[route]:
            status, code = self.failures[route].popleft()
            return _too_many(call, 0.05, code) if status == 429 else error(status, code, "Injected failure")
        if self.limits and route in ("channel-send", "channel-edit"):
            return self._count(call, route, call.path.split("/")[1], self.limits.channel, self.limits.window)
        if self.limits and route in ("followup", "token-edit"):
            return self._count(call, "token", call.path.split("/")[2], self.limits.token, self.limits.window * 0.4)
        return None

    def admit_edit(self, call: Call, channel: str, message: str) -> Answer | None:
        """No header announces this limit."""
        if self.limits and self._clock.age(message) > OLD:
            left, wait = self._buckets["old", channel].take(self.limits.old_edits, self.limits.window)
            if left < 0:
                return _too_many(call, wait, 30046)
        return None

    def _count(self, call: Call, bucket: str, key: str, most: int, window: float) -> Answer | None:
        left, wait = self._buckets[bucket, key].take(most, window)
        call.answer_headers |= {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": str(time.time() + wait),
            "X-RateLimit-Reset-After": str(wait),
        }
        return _too_many(call, wait, 0) if left < 0 else None


def _too_many(call: Call, wait: float, code: int) -> Answer:
    # Without Via, discord.py takes a 429 for a ban by Cloudflare.
    call.answer_headers |= {"Via": "1.1 google", "Retry-After": str(int(wait) + 1), "X-RateLimit-Scope": "user"}
    return 429, {"message": "You are being rate limited.", "retry_after": wait, "global": False, "code": code}
