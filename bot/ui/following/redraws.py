"""The one queue of edits to older messages. It runs behind the answers, and each channel at its own pace."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from weakref import WeakValueDictionary

import discord

from bot.core.context import Context
from bot.core.play import Game
from bot.db.play.messages import Owed, Recorded
from bot.model.loge import Posted
from bot.ui.delivery.answer import failure
from bot.ui.delivery.discord_time import DiscordTime
from bot.ui.delivery.recent import Recent
from bot.ui.drawing.posts import Post

from .channel_access import ARCHIVED, Access
from .drawings import Drawing, draw_now, successor
from .older_messages import OlderMessage, Token
from .subjects import Subject

log = logging.getLogger(__name__)

TOKEN_LIFE = 15 * 60 - 10  # seconds
# discord.py keeps to the limits that Discord announces in its headers. That on old messages has none.
OLD = 3600 - 60  # seconds
OLD_EDITS, OLD_WINDOW = 3, 6.0  # in one channel, in so many seconds
_MESSAGES, _CHANNELS, _PARKED = 2048, 4096, 200  # remembered
_FIRST_TRY = 2.0  # seconds in which a channel has taken or refused its first edit
_OLDER = "an older message"
_GONE = (10003, 10008)  # unknown channel, unknown message


@dataclass(slots=True, weakref_slot=True, eq=False)
class Message:
    """One of the bot's messages, as far as this process knows it."""

    posted: Posted
    private: bool = False
    subject: Subject | None = None
    interaction: int = 0  # the latest whose token can edit it
    token: Token | None = None
    revision: int = 0
    fingerprint: int | None = None  # none when what it shows is not known
    awaits: bool = False
    gone: bool = False
    # Edits on their way:
    writers: int = 0
    newest: Drawing | None = None
    crossed: bool = False
    # Work for the queue:
    outdated: bool = False
    again: Drawing | None = None
    owed: Owed | None = None

    def keep_token(self, interaction: int, token: Token) -> None:
        if interaction >= self.interaction:
            self.interaction, self.token = interaction, token

    def follow(self, ctx: Context, subject: Subject) -> None:
        self.subject = subject
        if card := ctx.work.cards.get(subject.card):
            self.awaits = card.pending


class Route(Enum):
    """Each has its own limit, so none waits for another."""

    TOKEN = auto()
    CHANNEL = auto()
    OLD = auto()


class Channel:
    def __init__(self, channel_id: int) -> None:
        self.id = channel_id
        self.access = Access()
        self.parked: Recent[Posted, Message] = Recent(_PARKED)  # until they can be reached
        self.owed: set[Message] = set()  # likewise, however many
        self.old_edits: deque[float] = deque(maxlen=OLD_EDITS)


class Redraws:
    def __init__(
        self,
        client: discord.Client,
        game: Game,
        clock: DiscordTime,
        on_parked: Callable[[Message], None],
    ) -> None:
        self._client, self._game, self._clock, self._on_parked = client, game, clock, on_parked
        self._messages: Recent[int, Message] = Recent(_MESSAGES)
        self._in_use: WeakValueDictionary[int, Message] = WeakValueDictionary()  # those, and any held elsewhere
        self._channels: Recent[int, Channel] = Recent(_CHANNELS)
        self._queues: dict[tuple[int, Route], set[Message]] = {}
        self._workers: dict[tuple[int, Route], asyncio.Task[None]] = {}
        self.tasks: set[asyncio.Task[None]] = set()

    def message(self, posted: Posted) -> Message:
        return self._messages.get_or_make(posted.message, lambda key: self._in_use.setdefault(key, Message(posted)))

    def record(self, message: Message, subject: Subject | None) -> None:
        """A public message now shows this."""
        before, now = _row(message.subject, message.posted), _row(subject, message.posted)
        if before and before != now:
            self._game.store.messages.forget(*before)
        if now and before != now:
            self._game.store.messages.remember(*now)
        message.subject = subject

    def channel(self, channel_id: int) -> Channel:
        return self._channels.get_or_make(channel_id, Channel)

    def outdate(self, message: Message) -> None:
        """Its subject is read when its turn comes, and it is edited only if it would look different."""
        message.outdated = True
        self._enqueue(message)

    def repeat(self, message: Message, drawing: Drawing | None) -> None:
        message.again = drawing
        self._enqueue(message)

    def resume(self, channel: Channel) -> None:
        if not channel.access.obstacle:
            waiting, channel.owed = [*channel.parked.take_all(), *channel.owed], set()
            for message in waiting:
                self._enqueue(message)

    @contextmanager
    def writing(self, message: Message, drawing: Drawing) -> Iterator[None]:
        """Around every edit, an answer's too. Two that overlap may land in either order, so the newer is sent again."""
        message.crossed |= message.writers > 0
        if not _is_behind(drawing, message):
            message.revision = drawing.revision or message.revision
            message.newest, message.fingerprint, message.again = drawing, drawing.fingerprint, None
        elif not message.writers:
            message.fingerprint = None
        message.writers += 1
        try:
            yield
        finally:
            message.writers -= 1
            if not message.writers:
                if message.crossed:
                    self.repeat(message, message.newest)
                message.newest, message.crossed = None, False

    def route_to(self, message: Message) -> Route | None:
        has_token = message.token and self._clock.age(message.interaction) < TOKEN_LIFE
        if not has_token:
            message.token = None
            if message.private or self.channel(message.posted.channel).access.bars(reopening=bool(message.owed)):
                return None
        if self._clock.age(message.posted.message) > OLD:
            return Route.OLD
        return Route.TOKEN if has_token else Route.CHANNEL

    async def out_of_reach(self, messages: list[Message]) -> list[int]:
        """Their channels, where an edit cannot be made. Only a refusal tells that a thread has closed since."""
        routes = {(each.posted.channel, self.route_to(each)) for each in messages if not each.token}
        if trying := [task for key, task in self._workers.items() if key in routes]:
            await asyncio.wait(trying, timeout=_FIRST_TRY)
        return sorted({each.posted.channel for each in messages if not (each.gone or self.route_to(each))})

    def _enqueue(self, message: Message) -> None:
        if message.gone:
            return
        if (route := self.route_to(message)) is None:
            self._park(message)
            return
        key = message.posted.channel, route
        if key not in self._queues:
            self._queues[key] = set()
            self.tasks.add(task := asyncio.create_task(self._work(*key)))
            task.add_done_callback(self.tasks.discard)
            self._workers[key] = task
        self._queues[key].add(message)

    def _park(self, message: Message) -> None:
        message.again = None
        if message.subject:
            message.outdated = True
        if message.subject and not message.private:  # a private one waits for its next tap
            channel = self.channel(message.posted.channel)
            if message.owed:
                channel.owed.add(message)
            else:
                channel.parked.put(message.posted, message)
            self._on_parked(message)

    async def _work(self, channel_id: int, route: Route) -> None:
        queue, edits = self._queues[channel_id, route], self.channel(channel_id).old_edits
        try:
            while queue:
                if route is Route.OLD and len(edits) == OLD_EDITS:
                    await asyncio.sleep(edits[0] + OLD_WINDOW - time.monotonic())
                queue.remove(message := max(queue, key=_urgency))
                try:
                    if self.route_to(message) is not route:
                        self._enqueue(message)
                    elif await self._redraw(message) and route is Route.OLD:
                        edits.append(time.monotonic())
                except Exception:
                    log.exception("An older message could not be drawn again")
        finally:
            del self._queues[channel_id, route], self._workers[channel_id, route]

    async def _redraw(self, message: Message) -> bool:
        """Whether that took a call."""
        fresh, subject, owed = None, message.subject, message.owed
        if message.gone:
            return False
        if subject and owed and owed.to_delete:
            await self._replace(message, subject)
            return True
        if message.outdated and subject:
            message.outdated = False
            fresh = await draw_now(self._client, self._game, subject, message.posted)
        changed = fresh and fresh.fingerprint != message.fingerprint and not _is_behind(fresh, message)
        drawing = fresh if changed and message.subject == subject else message.again
        if (drawing is None or await self._edit(message, drawing)) and fresh and owed:
            self._game.store.messages.settle(owed)
            message.owed = None if message.owed is owed else message.owed
        return drawing is not None

    async def _edit(self, message: Message, drawing: Drawing) -> bool:
        older = OlderMessage(self._client, message.posted, message.token)
        with self.writing(message, drawing):
            error = await failure(older.edit(drawing.content), _OLDER)
            # Only words that were taken back are worth bringing a thread back into everyone's list.
            is_archived = isinstance(error, discord.HTTPException) and error.code == ARCHIVED
            if is_archived and message.owed and not await failure(older.reopen_thread(), _OLDER):
                self.channel(message.posted.channel).access.set(None)
                error = await failure(older.edit(drawing.content), _OLDER)
        if error:
            self._recover(message, older.token, error)
        return error is None

    async def _replace(self, message: Message, subject: Subject) -> None:
        """Delete it, and post its card anew if that still has something to show, and no other message."""
        older = OlderMessage(self._client, message.posted, message.token)
        if error := await failure(older.delete(), _OLDER):
            self._recover(message, older.token, error)
            return
        self._forget(message)
        if await self._game.store.messages.of(subject.loge, [subject.card]):
            return
        if post := await successor(self._client, self._game, subject, message.posted):
            await failure(self._post(older, post, subject), _OLDER)

    async def _post(self, older: OlderMessage, post: Post, subject: Subject) -> None:
        message = self.message(await older.follow_with(post))
        message.fingerprint = post.fingerprint
        self.record(message, subject)
        self.outdate(message)  # play may have gone on meanwhile

    def _forget(self, message: Message) -> None:
        message.gone = True
        self.record(message, None)

    def _recover(self, message: Message, token: Token | None, error: Exception) -> None:
        message.fingerprint = None
        if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
            self._park(message)  # discord.py has tried five times; the channel's next interaction tries again
        elif error.code in _GONE:
            self._forget(message)
        elif token:
            message.token = None if message.token == token else message.token
            self.outdate(message)
        else:
            access = self.channel(message.posted.channel).access
            access.learn_from(error, reopening=bool(message.owed))
            if access.obstacle:
                self._park(message)


def _row(subject: Subject | None, posted: Posted) -> tuple[int, Recorded] | None:
    """Its Loge, and what the record of messages holds of it."""
    if subject and subject.about and not subject.reader:
        return subject.loge, Recorded(subject.about, posted, subject.page)
    return None


def _urgency(message: Message) -> tuple[bool, bool, int]:
    return not message.private, message.awaits, message.posted.message


def _is_behind(drawing: Drawing, message: Message) -> bool:
    return drawing.revision is not None and drawing.revision < message.revision
