"""Answer one interaction: in one call when that is quick, after a defer otherwise, by the channel if all else fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

import aiohttp
import discord

from bot.i18n import text
from bot.ui.commands.secret_options import Acknowledgement
from bot.ui.drawing.composing import Reply
from bot.ui.drawing.posts import Post

from .attachments import File, Parcel, despite_pictures, weight
from .pings import PlainPost
from .rejections import asked_in, described
from .requests import Interaction

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds before deferring; Discord allows 3
# A file goes with the first answer, in one call, only if a slow uplink would still bring it in time.
FILE_PATIENCE, SMALL_FILE = 0.5, 128 * 1024  # seconds to make it, and bytes
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_ALREADY_ACKNOWLEDGED = 40060


class Sent(Enum):
    """Which decides how the interaction's token can edit it, if at all."""

    AS_ORIGINAL = auto()  # the first reply, or the message that was clicked
    AS_FOLLOW_UP = auto()
    IN_CHANNEL = auto()


class Delivered(NamedTuple):
    post: Post
    message: int
    sent: Sent = Sent.AS_ORIGINAL


class Answer:
    def __init__(self, interaction: Interaction, *, private: bool) -> None:
        """``private`` is the visibility that a defer would fix, before anything is known of the reply."""
        self._interaction = interaction
        self.delivered: list[Delivered] = []
        self.holds_clicked = False  # the token can edit the message that was clicked
        self.updated = False
        self._acknowledged = False
        self._earlier: int | None = None  # a first message that got through without our knowing
        self._placeholder: bool | None = None  # whether it is private, while "thinking" shows
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.defer, private)

    def defer(self, private: bool, *, thinking: bool = False) -> None:
        """A click is acknowledged in silence, unless ``thinking`` is asked for."""
        self._timer.cancel()
        if self._deferring is None:
            thinking = thinking or self._interaction.type is discord.InteractionType.application_command
            self._deferring = asyncio.create_task(self._defer(private, thinking))

    async def wait_for_file(self, making: Awaitable[File], private: bool, *, thinking: bool) -> File:
        defer = partial(self.defer, private, thinking=thinking)
        timer = asyncio.get_running_loop().call_later(FILE_PATIENCE, defer)
        try:
            file = await making
        finally:
            timer.cancel()
        if len(file[1]) > SMALL_FILE:
            defer()
        return file

    async def deliver(self, reply: Reply, language: str, file: File | None = None) -> None:
        first = reply.update or next(iter(reply.posts), None)
        if first and first.pictures and await weight(first) > SMALL_FILE:
            self.defer(first.private)
        self._timer.cancel()
        if self._deferring:
            await self._deferring
        if reply.modal and not self._acknowledged:
            await self._attempt(self._interaction.response.send_modal(reply.modal))
        elif reply.modal:  # a form cannot follow a defer
            await self._send(Post([text(language, "form-too-late")], private=True), language, None)
        if reply.update:
            await self._update(reply.update, language)
        for post in reply.posts:
            await self._send(post, language, file if post.upload else None)

    async def add(self, post: Post, language: str) -> None:
        """A follow-up that is no part of the result: if it is lost, nobody is told so."""
        await self._send(post, language, None, essential=False)

    async def tidy(self) -> None:
        """A bare acknowledgement goes once the result is there."""
        if len(self.delivered) > 1 and isinstance(self.delivered[0].post, Acknowledgement):
            await self._failure(self._interaction.delete_original_response())

    async def _defer(self, private: bool, thinking: bool) -> None:
        error = await self._attempt(self._interaction.response.defer(ephemeral=private, thinking=thinking))
        if error is None:
            self._placeholder, self.holds_clicked = private if thinking else None, not thinking

    async def _update(self, post: Post, language: str) -> None:
        interaction = self._interaction
        method = interaction.edit_original_response if self._acknowledged else interaction.response.edit_message
        error = await self._attempt(_edit(post, method))
        if _was_acknowledged(error):  # by this very edit, or else by a defer that had seemed to fail
            error = None
            if self._deferring:
                error = await self._attempt(_edit(post, interaction.edit_original_response))
        if error:
            await self._send(post, language, None)  # the message may be gone, and the result must still be seen
        elif interaction.message:
            self.holds_clicked = self.updated = True
            self.delivered.append(Delivered(post, interaction.message.id))

    async def _send(self, post: Post, language: str, file: File | None, *, essential: bool = True) -> None:
        error = await self._attempt(self._post(post, file))
        if _was_acknowledged(error) and self._acknowledged:  # with no placeholder, this message is already there
            self._note(post, self._earlier)
            error = None if self._placeholder is None else await self._attempt(self._post(post, file))
        if isinstance(error, discord.NotFound) and self._placeholder is not None:  # someone deleted it
            self._placeholder = None
            error = await self._attempt(self._post(post, file))
        if error is None:
            return
        if post.private or await self._failure(despite_pictures(post, partial(self._post_in_channel, post), file)):
            if essential:
                await self._attempt(self._post(Post([text(language, "reply-lost")], private=True), None))
        elif self._placeholder is not None and not await self._failure(self._interaction.delete_original_response()):
            self._placeholder = None

    async def _post(self, post: Post, file: File | None) -> None:
        await despite_pictures(post, partial(self._post_by_token, post), file)

    async def _post_by_token(self, post: Post, parcel: Parcel) -> None:
        interaction, message = self._interaction, self._message(post, parcel)
        if not self._acknowledged:
            self._note(post, (await interaction.response.send_message(**message, ephemeral=post.private)).message_id)
        elif self._placeholder is None:
            await self._follow_up(post, message)
        elif self._placeholder == post.private and "allowed_mentions" not in message:
            sent = await interaction.edit_original_response(view=message["view"], attachments=message.get("files", []))
            self._note(post, sent.id)
            self._placeholder = None
        else:
            # An edit can neither change who sees a message nor notify anyone. And while "thinking" shows,
            # a follow-up would take its place and its visibility.
            await interaction.edit_original_response(content="…")
            self._placeholder = None
            try:
                await self._follow_up(post, message)
            finally:
                await self._failure(interaction.delete_original_response())

    async def _follow_up(self, post: Post, message: dict[str, Any]) -> None:
        sent = await self._interaction.followup.send(**message, ephemeral=post.private, wait=True)
        self.delivered.append(Delivered(post, sent.id, Sent.AS_FOLLOW_UP))

    async def _post_in_channel(self, post: Post, parcel: Parcel) -> None:
        channel = self._interaction.client.get_partial_messageable(self._interaction.channel_id)
        self.delivered.append(Delivered(post, (await channel.send(**self._message(post, parcel))).id, Sent.IN_CHANNEL))

    def _note(self, post: Post, message: int | None) -> None:
        if message:
            self.delivered.append(Delivered(post, message))

    def _message(self, post: Post, parcel: Parcel) -> dict[str, Any]:
        message: dict[str, Any] = {}
        if isinstance(post, PlainPost):
            message["content"] = "\n".join(post.lines)
        else:
            message["view"] = parcel.view
        if parcel.files:
            message["files"] = parcel.files
        if pinged := [discord.Object(user) for user in post.pings[:100] if user != self._interaction.user.id]:
            message["allowed_mentions"] = discord.AllowedMentions(users=pinged, everyone=False, roles=False)
        return message

    async def _failure(self, call: Awaitable[object]) -> Exception | None:
        return await failure(call, asked_in(self._interaction))

    async def _attempt(self, call: Awaitable[object]) -> Exception | None:
        error = await self._failure(call)
        if error is None or (_was_acknowledged(error) and not await self._failure(self._find_placeholder())):
            self._acknowledged = True
        return error

    async def _find_placeholder(self) -> None:
        """Only "thinking" may be written over: anything else is the answer to an earlier delivery."""
        with suppress(discord.NotFound):
            first = await self._interaction.original_response()
            self._placeholder = first.flags.ephemeral if first.flags.loading else None
            self._earlier = None if first.flags.loading or self._deferring else first.id


async def _edit(post: Post, method: Callable[..., Awaitable[object]]) -> None:
    await despite_pictures(post, lambda parcel: method(view=parcel.view, attachments=parcel.files))


def _was_acknowledged(error: Exception | None) -> bool:
    """discord.py repeats a call after a 5xx, though the first may have got through. So may an earlier delivery."""
    return isinstance(error, discord.HTTPException) and error.code == _ALREADY_ACKNOWLEDGED


async def failure(call: Awaitable[object], about: str) -> Exception | None:
    """Make a call to Discord. ``about`` names its command or verb, for the log."""
    try:
        await call
    except UNDELIVERED as error:
        log.warning("A message was not delivered, for %s: %s", about, described(error))
        return error
    return None
