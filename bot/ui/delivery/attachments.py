"""A post as it is sent, with the bytes of its pictures. These are read only then.

Each edit sends them again, and so drops any other: Discord does not list the attachments that components show.
"""

import io
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple, TypeVar

import discord
from discord import ui

from bot import memory
from bot.i18n import text
from bot.model.pictures import Picture
from bot.ui.drawing.markup import small
from bot.ui.drawing.posts import Post, layout

from .recent import Recent

T = TypeVar("T")
File = tuple[str, bytes]

_PORTRAIT = "portrait.webp"
_PORTRAITS: Recent[tuple[int, str], bytes] = Recent(96)  # by server and file, at about 10 KiB each
_INVALID_BODY = 50035
_REFUSED_FILES = (_INVALID_BODY, 50013, 40005, 20009)  # or else no permission, too large, explicit


class Parcel(NamedTuple):
    view: ui.LayoutView
    files: list[discord.File]


async def despite_pictures(post: Post, send: Callable[[Parcel], Awaitable[T]], file: File | None = None) -> T:
    """A picture never costs a card: if Discord refuses the message, it goes again without any."""
    portrait, gallery = await _portrait(post), await _gallery(post)
    try:
        return await send(_parcel(post, portrait, gallery, file))
    except discord.HTTPException as error:
        if error.code not in (_REFUSED_FILES if portrait or gallery else (_INVALID_BODY,) if post.thumbnail else ()):
            raise
    finally:
        if sum(len(each[1]) for each in (*gallery, file) if each) > memory.LARGE:
            memory.release_soon()
    post.thumbnail = ""
    return await send(_parcel(post, None, [], file))


async def weight(post: Post) -> int:
    """In bytes, of its pictures."""
    sizes = await post.kept_in.sizes() if post.pictures and post.kept_in else {}
    return sum(sizes.get(each.file, 0) for each in post.pictures)


def _parcel(post: Post, portrait: bytes | None, gallery: list[File], file: File | None) -> Parcel:
    if missing := len(post.pictures) - len(gallery):
        post = replace(post, footer=[*post.footer, small(text(post.language, "pictures-not-shown", count=missing))])
    files = [*gallery, file] if file else gallery
    names = [name for name, _ in files]
    if portrait:
        post, files = replace(post, thumbnail=f"attachment://{_PORTRAIT}"), [*files, (_PORTRAIT, portrait)]
    return Parcel(layout(post, names), [discord.File(io.BytesIO(content), name) for name, content in files])


async def _portrait(post: Post) -> bytes | None:
    if not (isinstance(post.thumbnail, Picture) and post.thumbnail and post.kept_in):
        return None
    key = post.kept_in.server, post.thumbnail.file
    rendition = _PORTRAITS.get(key) or await post.kept_in.read(post.thumbnail.file, small=True)
    return rendition and _PORTRAITS.put(key, rendition)


async def _gallery(post: Post) -> list[File]:
    """Less any that is no longer kept."""
    found = []
    for number, picture in enumerate(post.pictures, 1):
        if post.kept_in and (data := await post.kept_in.read(picture.file)):
            found.append((f"image-{number}.{picture.file.partition('.')[2]}", data))
    return found
