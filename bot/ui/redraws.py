"""The one queue of edits to older messages. It runs behind the answers, and each channel at its own pace."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, cast

import discord

from bot.game.shared.context import Context
from bot.game.shared.play import Game
from bot.model.loge import Posted

from .answer import failure
from .channel_access import Access
from .discord_time import DiscordTime
from .drawings import Drawing, Subject, draw_now
from .portraits import despite_portrait
from .posts import Post, layout
from .recent import Recent

log = logging.getLogger(__name__)

TOKEN_LIFE = 15 * 60 - 10  # seconds
# discord.py keeps to the limits that Discord announces in its headers. That on old messages has none.
OLD = 3600 - 60  # seconds
OLD_EDITS, OLD_WINDOW = 3, 6.0  # in one channel, in so many seconds
_MESSAGES, _CHANNELS, _PARKED = 2048, 4096, 200  # remembered
_OLDER = "an older message"
_GONE = (10003, 10008)  # unknown channel, unknown message


class Token(NamedTuple):
    """An interaction's. Discord documents a message's id only for follow-ups: its first reply is ``@original``."""

    secret: str
    is_original: bool


class _Original:
    """In place of a message's id. discord.py would escape the ``@`` of a string."""

    def __str__(self) -> str:
        return "@original"


@dataclass(slots=True, eq=False)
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

    def keep_token(self, interaction: int, token: Token) -> None:
        if interaction >= self.interaction:
            self.interaction, self.token = interaction, token

    def follow(self, ctx: Context, card_id: int) -> None:
        self.subject = Subject.of(ctx, card_id)
        if card := ctx.work.cards.get(card_id):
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
        self._channels: Recent[int, Channel] = Recent(_CHANNELS)
        self._queues: dict[tuple[int, Route], set[Message]] = {}
        self.tasks: set[asyncio.Task[None]] = set()

    def message(self, posted: Posted) -> Message:
        return self._messages.get_or_make(posted.message, lambda _: Message(posted))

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
            for message in channel.parked.take_all():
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
            if message.private or self.channel(message.posted.channel).access.obstacle:
                return None
        if self._clock.age(message.posted.message) > OLD:
            return Route.OLD
        return Route.TOKEN if has_token else Route.CHANNEL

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
        self._queues[key].add(message)

    def _park(self, message: Message) -> None:
        message.again = None
        if message.subject:
            message.outdated = True
            self.channel(message.posted.channel).parked.put(message.posted, message)
            self._on_parked(message)

    async def _work(self, channel_id: int, route: Route) -> None:
        queue, edits = self._queues[channel_id, route], self.channel(channel_id).old_edits
        try:
            while queue:
                if route is Route.OLD and len(edits) == OLD_EDITS:
                    await asyncio.sleep(edits[0] + OLD_WINDOW - time.monotonic())
                queue.remove(message := max(queue, key=lambda each: (each.awaits, each.posted.message)))
                try:
                    if self.route_to(message) is not route:
                        self._enqueue(message)
                    elif await self._redraw(message) and route is Route.OLD:
                        edits.append(time.monotonic())
                except Exception:
                    log.exception("An older message could not be drawn again")
        finally:
            del self._queues[channel_id, route]

    async def _redraw(self, message: Message) -> bool:
        """Whether that took an edit."""
        fresh = None
        if message.outdated and message.subject:
            message.outdated = False
            fresh = await draw_now(self._client, self._game, message.subject, message.posted)
        changed = fresh and fresh.fingerprint != message.fingerprint and not _is_behind(fresh, message)
        if (drawing := fresh if changed else message.again) is None or message.gone:
            return False
        token = message.token
        with self.writing(message, drawing):
            error = await self._edit(message.posted, token, drawing)
        if error:
            self._recover(message, token, error)
        return True

    async def _edit(self, posted: Posted, token: Token | None, drawing: Drawing) -> Exception | None:
        if isinstance(shown := drawing.content, Post):
            return await failure(despite_portrait(shown, lambda: self._send(posted, token, layout(shown))), _OLDER)
        return await failure(self._send(posted, token, shown), _OLDER)

    async def _send(self, posted: Posted, token: Token | None, view: discord.ui.LayoutView) -> None:
        nobody = discord.AllowedMentions.none()
        if token:
            webhook = discord.Webhook.partial(self._client.application_id or 0, token.secret, client=self._client)
            target = cast(int, _Original()) if token.is_original else posted.message
            await webhook.edit_message(target, view=view, allowed_mentions=nobody)
        else:
            message = self._client.get_partial_messageable(posted.channel).get_partial_message(posted.message)
            await message.edit(view=view, allowed_mentions=nobody)

    def _recover(self, message: Message, token: Token | None, error: Exception) -> None:
        message.fingerprint = None
        if not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500:
            self._park(message)  # discord.py has tried five times; the channel's next interaction tries again
        elif error.code in _GONE:
            message.gone = True
            if message.subject and message.subject.card:
                self._game.store.messages.forget(message.subject.loge, message.subject.card, message.posted)
        elif token:
            message.token = None if message.token == token else message.token
            self.outdate(message)
        else:
            access = self.channel(message.posted.channel).access
            access.learn_from(error)
            if access.obstacle:
                self._park(message)


def _is_behind(drawing: Drawing, message: Message) -> bool:
    return drawing.revision is not None and drawing.revision < message.revision
