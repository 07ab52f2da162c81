"""Every command, click and form passes through here: run its use case, commit, then answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, cast

import discord

from bot.core.actions import ACTIONS, Call
from bot.core.context import Context
from bot.core.display import given_back
from bot.core.play import Game, Request
from bot.db.errors import StorageError
from bot.ui.commands.secret_options import are_personal, private_first
from bot.ui.drawing import forms
from bot.ui.drawing.composing import Reply, compose, conclusion, refusal
from bot.ui.drawing.posts import Post
from bot.ui.following.message_tracker import MessageTracker
from ordo_rules.errors import RuleError, require

from . import custom_ids, uploads
from .answer import Answer
from .attachments import File
from .custom_ids import CustomId
from .discord_time import DiscordTime
from .pings import Pings
from .rate_limit import RateLimit
from .recent import Recent
from .requests import Interaction, request_of

log = logging.getLogger(__name__)

_GRACE = 8  # seconds left to the commands in hand; `docker stop` kills after 10
_REMEMBERED = 4096  # interactions
_HELD = "held"

Source = Call | Callable[[], Awaitable[Call]]
"""A call, or the means to get it where that takes time, as with an attachment."""


async def play(interaction: Interaction, call: Source, *, private: bool = False) -> None:
    """A command's body. Where its first reply is private, which hides its options, whatever is public follows."""
    if (held := interaction.extras.get(_HELD)) is not None:
        held.append(call)
    else:
        await interaction.client.dispatcher.handle(interaction, call, private=private or are_personal(interaction))


@contextmanager
def held_back(interaction: Interaction) -> Iterator[list[Source]]:
    """Meanwhile, a command's body only says what it would play."""
    try:
        yield interaction.extras.setdefault(_HELD, [])
    finally:
        del interaction.extras[_HELD]


class Dispatcher:
    def __init__(self, client: discord.Client, game: Game) -> None:
        self.game = game
        self._clock = DiscordTime()
        self.tracker = MessageTracker(client, game, self._clock)
        self._pings = Pings(self._clock)
        self._rate_limit = RateLimit()
        self._in_hand: dict[int, asyncio.Task[Any] | None] = {}  # by interaction
        self._seen: Recent[int, bool] = Recent(_REMEMBERED)
        self._closing = False

    async def on_control(self, interaction: Interaction) -> None:
        """Buttons, menus and forms are known by their custom id alone, so they work after any restart."""
        data = custom_ids.unwrapped(cast(dict[str, Any], interaction.data))
        if control := custom_ids.read(data["custom_id"]):
            await self.handle(interaction, _called(control, data), control=control)

    async def handle(
        self,
        interaction: Interaction,
        call: Source | Exception,
        *,
        private: bool = True,
        control: CustomId | None = None,
    ) -> None:
        # The journal's key catches any repeat of what counted. This also keeps what was refused from counting later.
        if self._seen.get(interaction.id) or interaction.id in self._in_hand:
            return
        self._seen.put(interaction.id, True)
        self._in_hand[interaction.id] = asyncio.current_task()
        try:
            self._clock.set(interaction.id)
            self._pings.arrive(interaction)
            request = request_of(interaction, control)
            self.tracker.arrive(interaction, request, control)
            answer = Answer(interaction, private=private)
            await self._answer(interaction, request, call, answer, private=private)
            self.tracker.leave(interaction, answer)
        finally:
            del self._in_hand[interaction.id]

    async def idle(self) -> None:
        """Until the commands in hand are answered, and all that they outdated is drawn again."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_GRACE):
                if tasks := [task for task in self._in_hand.values() if task]:
                    await asyncio.wait(tasks)
                await self.tracker.idle()

    async def close(self) -> None:
        """Finish the commands in hand. Those that come meanwhile are told to try again."""
        self._closing = True
        await self.idle()
        await self.tracker.close()

    async def _answer(
        self, interaction: Interaction, request: Request, call: Source | Exception, answer: Answer, *, private: bool
    ) -> None:
        counted = False
        try:
            if isinstance(call, Exception):
                raise call
            require(not self._closing, "restarting")
            call = call if isinstance(call, Call) else await call()
            call = await uploads.with_form_pictures(interaction, call)
            ctx = await self.game.play(request, call)
            counted = bool(ctx.work.entry or ctx.out.background)
            await self._show(interaction, ctx, call, answer, private=private)
            if ctx.out.background and (conclusion_phrase := await ctx.out.background(self.game.store)):
                warnings = await self.tracker.after_erasure(ctx.out.erased_in, ctx.language)
                await answer.deliver(conclusion(conclusion_phrase, ctx), ctx.language)
                for post in warnings:
                    await answer.add(post, ctx.language)
        except Exception as error:
            language = await self._language(request)
            typed = given_back(call) if isinstance(call, Call) and not counted else ()
            reply = refusal(_explained(error, counted), language, typed)
            self.tracker.prepare(interaction, reply, answer)
            await answer.deliver(reply, language)
        if not counted:
            await uploads.abandon(interaction)

    async def _show(self, interaction: Interaction, ctx: Context, call: Call, answer: Answer, *, private: bool) -> None:
        try:
            reply = await compose(ctx)
            if not ctx.click and (private or ctx.journal.confidant is not None):
                reply = private_first(reply, ctx.language)
            self._pings.spare_outsiders(reply.posts, interaction)
            pings = self._pings.take_from(reply.posts, ctx)
            with self.tracker.answering(interaction, ctx, call, reply, answer):
                file = await self._file(interaction, reply, answer)
                self.tracker.prepare(interaction, reply, answer)
                await answer.deliver(reply, ctx.language, file)
        finally:
            warnings = await self.tracker.outdate(ctx)
        for post in reply.posts:
            if post.upload and post.upload.sequel:
                async for line, file in post.upload.sequel(interaction.filesize_limit):
                    await answer.deliver(
                        Reply(None, [Post([line], upload=post.upload, private=True)]), ctx.language, file
                    )
        answered = len(answer.delivered)
        for post in [] if reply.modal else [*pings, *warnings, *self.tracker.advice(ctx)]:
            await answer.add(post, ctx.language)
        self.tracker.record(interaction, ctx, call, answer.delivered[answered:])
        await answer.tidy()

    async def _file(self, interaction: Interaction, reply: Reply, answer: Answer) -> File | None:
        for post in reply.posts:
            if post.upload:
                if post.upload.costly:
                    self._rate_limit.take(interaction.user.id)
                making = post.upload.make(interaction.filesize_limit)
                return await answer.wait_for_file(making, post.private, thinking=not reply.update)
        return None

    async def _language(self, request: Request) -> str:
        try:
            return (await asyncio.wait_for(self.game.look(request), 1)).language
        except Exception:  # the Loge is gone or the database is down, which the refusal is about to say
            return request.actor.language


def _called(control: CustomId, data: dict[str, Any]) -> Call | RuleError:
    action = ACTIONS.get(control.verb)
    if action is None or not action.button:
        return RuleError("unknown-button")
    filled = {"form": forms.filled(data)} if "components" in data else {}
    try:
        return action.parse([*control.args, *data.get("values", [])[:1]], filled)
    except RuleError as error:
        return error


def _explained(error: Exception, counted: bool) -> RuleError:
    """A player can always tell whether their action counted."""
    if isinstance(error, RuleError):
        return error
    if isinstance(error, StorageError | ConnectionError) and not counted:
        log.error("The database failed: %s", type(getattr(error, "orig", error)).__name__)
        return RuleError("storage-failed")
    log.error("A command failed", exc_info=error)
    return RuleError("failed-after" if counted else "failed-before")
