"""Act as people would, and time each interaction: until its own last message, and until the last redraw it causes."""

import time
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, NamedTuple

import psutil

from bot.ui.delivery import custom_ids
from bot.ui.drawing.posts import Tone
from tests.standin import EPHEMERAL, Call, FakeDiscord, Json, Reply, User, choices, labels, walk
from tests.standin.wire import Callback

# An interaction is over once the bot has made no call, and been found asleep, so many times in a row.
_QUIET, _STILL = 0.003, 3


class Calls(NamedTuple):
    """To Discord, where each is a round trip."""

    to_result: int
    in_all: int


class Recorder:
    def __init__(self, dc: FakeDiscord) -> None:
        self.dc = dc
        dc.patience = 60  # seconds, for a book on a busy machine
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self.with_redraws: defaultdict[str, list[float]] = defaultdict(list)
        self.calls: defaultdict[str, list[Calls]] = defaultdict(list)
        self.with_files: set[str] = set()
        self._recent: list[Reply] = []

    async def slash(self, user: User, path: str, /, *, case: str = "", **options: Any) -> Reply:
        return await self._timed(self.dc.slash(user, path, **options), f"/{path}", case)

    async def on_message(self, user: User, name: str, message: Json) -> Reply:
        return await self._timed(self.dc.on_message(user, name, message), name)

    async def prepare(self, user: User, path: str, /, **options: Any) -> None:
        """A command that only fills the table: it is not timed, so no silence is waited for."""
        reply = await self.dc.slash(user, path, **options)
        if reply.duration is None or is_refusal(reply):
            raise RuntimeError(f"/{path} failed: {reply.text}\n{self.dc.log[-2000:]}")

    async def press(self, user: User, label: str, *picks: str, case: str = "") -> Reply:
        """On the latest of the recent messages that has it."""
        await self.dc.until(lambda: self.find(user, label))
        message = self.find(user, label)
        if message is None:
            raise LookupError(f"no {label!r} after {self._recent[-1].text!r}")
        return await self._timed(self.dc.click(user, message, label, picks), case=case)

    async def fill(self, user: User, label: str, values: dict[str, Any]) -> Reply:
        return await self.submit(user, await self.press(user, label), values)

    async def submit(self, user: User, form: Reply, values: dict[str, Any]) -> Reply:
        return await self._timed(self.dc.submit(user, form, values))

    async def suggest(self, user: User, path: str, option: str, typed: str) -> None:
        began = time.monotonic()
        await self.dc.autocomplete(user, path, option, typed)
        self.times[f"autocomplete /{path} {option}"].append(time.monotonic() - began)

    def find(self, user: User, label: str) -> Json | None:
        for reply in reversed(self._recent):
            for message in reversed([reply.message, *reply.followups]):
                readable = reply.user == user or not message.get("flags", 0) & EPHEMERAL
                if readable and message.get("id") in self.dc.messages and label in _names(message):
                    return message
        return None

    def forget(self) -> None:
        """Start a scene: earlier messages are no longer searched."""
        self._recent.clear()

    async def settle(self, reply: Reply) -> tuple[float, float]:
        """Wait for silence. Gives the time of the reply's own last call, and of the last one of all."""
        ended, seen = reply.sent_at + (reply.duration or 0), len(self.dc.calls)
        answered, still = ended, 0
        while still < _STILL:
            if await self.dc.until(lambda: len(self.dc.calls) > seen, _QUIET):  # noqa: B023
                own = any(reply.id in each.path for each in self.dc.calls[seen:])
                ended, seen, still = time.monotonic(), len(self.dc.calls), 0
                answered = ended if own else answered
            else:
                still = 0 if self._is_working() else still + 1
        return answered, ended

    def _is_working(self) -> bool:
        """On a busy machine, the bot may wait longer for a core than any fixed silence."""
        with suppress(KeyError, psutil.Error):  # it runs in this process, or a thread has just ended
            threads = psutil.Process(self.dc.pid()).threads()
            return any(psutil.Process(each.id).status() != psutil.STATUS_SLEEPING for each in threads)
        return False

    async def _timed(self, acting: Awaitable[Reply], name: str = "", case: str = "") -> Reply:
        first = len(self.dc.calls)
        reply = await acting
        if reply.duration is None:
            raise TimeoutError(f"no answer to {reply.request['data']}:\n{self.dc.log[-2000:]}")
        answered, ended = await self.settle(reply)
        name = name or f"button {custom_ids.unwrapped(reply.request['data'])['custom_id'].split(':')[1]}"
        name = f"{name} {case}".strip()
        self.times[name].append(answered - reply.sent_at)
        self.with_redraws[name].append(ended - reply.sent_at)
        self.calls[name].append(_counted(self.dc.calls[first:], reply))
        if reply.files or "attachments" in reply.request["data"].get("resolved", {}):
            self.with_files.add(name)
        if is_refusal(reply):
            raise RuntimeError(
                f"{name} was refused, which is not what is to be timed: {reply.text}\n{self.dc.log[-2000:]}"
            )
        self._recent.append(reply)
        return reply


def _names(message: Json) -> list[str]:
    return [*choices(message), *(each.get("custom_id", "") for each in walk(message))]


def is_refusal(reply: Reply) -> bool:
    """A new private message in the colour of a failure, with no button."""
    new = reply.followups if reply.callback["type"] == Callback.UPDATE else [reply.message, *reply.followups]
    private = (each for each in new if each.get("flags", 0) & EPHEMERAL and not labels(each))
    return any((each.get("components") or [{}])[0].get("accent_color") == Tone.BAD for each in private)


def _counted(calls: list[Call], reply: Reply) -> Calls:
    """The result is the public message that follows a private first answer, or else the first thing shown."""
    shown = {number: each.body.get("data") or each.body for number, each in enumerate(calls, 1) if each.body}
    shown = {number: body for number, body in shown.items() if body.get("components")}
    follows = reply.ephemeral and any(not each["flags"] & EPHEMERAL for each in reply.followups)
    if follows and reply.callback["type"] != Callback.UPDATE:
        shown = {number: body for number, body in shown.items() if not body.get("flags", 0) & EPHEMERAL}
    return Calls(min(shown, default=len(calls)), len(calls))
