"""The calls that change a message once its interaction is over: by a token while one lives, or else by its channel."""

from typing import Any, NamedTuple, cast

import discord
from discord import ui

from bot.model.loge import Posted
from bot.ui.delivery.attachments import Parcel, despite_pictures
from bot.ui.drawing.posts import Post

_NOBODY = discord.AllowedMentions.none()


class Token(NamedTuple):
    """An interaction's. Discord documents a message's id only for follow-ups: its first reply is ``@original``."""

    secret: str
    is_original: bool


class _Original:
    """In place of a message's id. discord.py would escape the ``@`` of a string."""

    def __str__(self) -> str:
        return "@original"


class OlderMessage(NamedTuple):
    client: discord.Client
    posted: Posted
    token: Token | None

    async def edit(self, shown: Post | ui.LayoutView) -> None:
        """A bare view keeps the message's attachments."""
        if isinstance(shown, Post):
            await despite_pictures(shown, lambda parcel: self._edit(view=parcel.view, attachments=parcel.files))
        else:
            await self._edit(view=shown)

    async def delete(self) -> None:
        if self.token:
            await self._webhook(self.token).delete_message(self._target(self.token))
        else:
            await self._channel.get_partial_message(self.posted.message).delete()

    async def reopen_thread(self) -> None:
        """Whoever may write in an archived thread may reopen it, unless it is locked."""
        thread = cast(discord.Thread, await self.client.fetch_channel(self.posted.channel))
        await thread.edit(archived=False)

    async def follow_with(self, post: Post) -> Posted:
        """A new public message in the same place."""
        return Posted(self.posted.channel, (await despite_pictures(post, self._send)).id)

    async def _edit(self, **parts: Any) -> None:
        if self.token:
            await self._webhook(self.token).edit_message(self._target(self.token), **parts, allowed_mentions=_NOBODY)
        else:
            await self._channel.get_partial_message(self.posted.message).edit(**parts, allowed_mentions=_NOBODY)

    async def _send(self, parcel: Parcel) -> discord.Message:
        view, files = parcel
        if self.token:
            return await self._webhook(self.token).send(view=view, files=files, allowed_mentions=_NOBODY, wait=True)
        return await self._channel.send(view=view, files=files, allowed_mentions=_NOBODY)

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self.posted.channel)

    def _webhook(self, token: Token) -> discord.Webhook:
        return discord.Webhook.partial(self.client.application_id or 0, token.secret, client=self.client)

    def _target(self, token: Token) -> int:
        return cast(int, _Original()) if token.is_original else self.posted.message
