"""Answer one interaction: in one call when that is quick, after a defer otherwise, by the channel if all else fails."""

import asyncio
import io
import logging
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.i18n import text
from bot.model.loge import Posted

from .composing import Reply
from .posts import Post, layout
from .requests import Interaction

log = logging.getLogger(__name__)

PATIENCE = 1.5  # seconds before deferring; Discord allows 3
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_ALREADY_ACKNOWLEDGED = 40060

File = tuple[str, bytes]


class Answer:
    def __init__(self, interaction: Interaction, *, private: bool) -> None:
        """``private`` is the visibility that a defer would fix, before anything is known of the reply."""
        self._interaction = interaction
        self._acknowledged = False
        self._placeholder: bool | None = None  # whether it is private, while "thinking" shows
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(PATIENCE, self.defer, private)

    def defer(self, private: bool, *, thinking: bool = False) -> None:
        """A click is acknowledged in silence, unless ``thinking`` is asked for."""
        self._timer.cancel()
        if self._deferring is None:
            thinking = thinking or self._interaction.type is discord.InteractionType.application_command
            self._deferring = asyncio.create_task(self._defer(private, thinking))

    async def deliver(self, reply: Reply, language: str, file: File | None = None) -> None:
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
        for posted, post in reply.edits:
            await edit(self._interaction.client, posted, post)

    async def _defer(self, private: bool, thinking: bool) -> None:
        error = await self._attempt(self._interaction.response.defer(ephemeral=private, thinking=thinking))
        if error is None and thinking:
            self._placeholder = private

    async def _update(self, post: Post, language: str) -> None:
        interaction = self._interaction
        method = interaction.edit_original_response if self._acknowledged else interaction.response.edit_message
        error = await self._attempt(method(view=layout(post)))
        if _was_acknowledged(error):  # by this very edit, or else by a defer that had seemed to fail
            error = None
            if self._deferring:
                error = await self._attempt(interaction.edit_original_response(view=layout(post)))
        if error:
            await self._send(post, language, None)  # the message may be gone, and the result must still be seen

    async def _send(self, post: Post, language: str, file: File | None) -> None:
        error = await self._attempt(self._post(post, file))
        if _was_acknowledged(error) and self._acknowledged:  # with no placeholder, this message is already there
            error = None if self._placeholder is None else await self._attempt(self._post(post, file))
        if isinstance(error, discord.NotFound) and self._placeholder is not None:  # someone deleted it
            self._placeholder = None
            error = await self._attempt(self._post(post, file))
        if error is None:
            return
        channel = self._interaction.client.get_partial_messageable(self._interaction.channel_id)
        if post.private or await failure(channel.send(**self._message(post, file))):
            await self._attempt(self._post(Post([text(language, "reply-lost")], private=True), None))
        elif self._placeholder is not None and not await failure(self._interaction.delete_original_response()):
            self._placeholder = None

    async def _post(self, post: Post, file: File | None) -> None:
        interaction, message = self._interaction, self._message(post, file)
        if not self._acknowledged:
            await interaction.response.send_message(**message, ephemeral=post.private)
        elif self._placeholder is None:
            await interaction.followup.send(**message, ephemeral=post.private)
        elif self._placeholder == post.private and "allowed_mentions" not in message:
            await interaction.edit_original_response(view=message["view"], attachments=message.get("files", []))
            self._placeholder = None
        else:
            # An edit can neither change who sees a message nor notify anyone. And while "thinking" shows,
            # a follow-up would take its place and its visibility.
            await interaction.edit_original_response(content="…")
            self._placeholder = None
            try:
                await interaction.followup.send(**message, ephemeral=post.private)
            finally:
                await failure(interaction.delete_original_response())

    def _message(self, post: Post, file: File | None) -> dict[str, Any]:
        message: dict[str, Any] = {"view": layout(post, file[0] if file else None)}
        if file:
            message["files"] = [discord.File(io.BytesIO(file[1]), file[0])]
        if pinged := [discord.Object(user) for user in post.pings[:100] if user != self._interaction.user.id]:
            message["allowed_mentions"] = discord.AllowedMentions(users=pinged, everyone=False, roles=False)
        return message

    async def _attempt(self, call: Awaitable[object]) -> Exception | None:
        error = await failure(call)
        if error is None or (_was_acknowledged(error) and not await failure(self._find_placeholder())):
            self._acknowledged = True
        return error

    async def _find_placeholder(self) -> None:
        """Only "thinking" may be written over: anything else is the answer to an earlier delivery."""
        with suppress(discord.NotFound):
            flags = (await self._interaction.original_response()).flags
            self._placeholder = flags.ephemeral if flags.loading else None


def _was_acknowledged(error: Exception | None) -> bool:
    """discord.py repeats a call after a 5xx, though the first may have got through. So may an earlier delivery."""
    return isinstance(error, discord.HTTPException) and error.code == _ALREADY_ACKNOWLEDGED


async def edit(client: discord.Client, posted: Posted, post: Post) -> Exception | None:
    """Best effort: the message may be deleted, or its channel closed to the bot."""
    message = client.get_partial_messageable(posted.channel).get_partial_message(posted.message)
    return await failure(message.edit(view=layout(post)))


async def failure(call: Awaitable[object]) -> Exception | None:
    """Make a call to Discord. The log gets no more than the kind of error, whose text may hold a token."""
    try:
        await call
    except UNDELIVERED as error:
        status, code = getattr(error, "status", "-"), getattr(error, "code", "-")
        log.warning("A message was not delivered: %s, HTTP %s, code %s", type(error).__name__, status, code)
        return error
    return None
