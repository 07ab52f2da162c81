"""A portrait never costs a card: only Discord knows which links it accepts."""

from collections.abc import Awaitable, Callable

import discord

from bot.ui.drawing.posts import Post

_INVALID_BODY = 50035


async def despite_portrait(post: Post, send: Callable[[], Awaitable[object]]) -> None:
    """``send`` lays the post out anew. If Discord refuses it, it goes again without its thumbnail."""
    try:
        await send()
    except discord.HTTPException as error:
        if not (post.thumbnail and error.code == _INVALID_BODY):
            raise
        post.thumbnail = ""
        await send()
