"""Discord shows a command's options to whoever sees its first reply. Where they hold a secret, that one is private."""

from dataclasses import replace

import discord

from bot.i18n import text

from .composing import Reply
from .posts import Post
from .requests import Interaction

_TELLING = frozenset({"secret", "reserve", "to"})


def holds_secret(interaction: Interaction) -> bool:
    """A file always does, and so does a command given one of these options, whatever the command."""
    return any(
        (name in _TELLING and value) or isinstance(value, discord.Attachment) for name, value in interaction.namespace
    )


def private_first(reply: Reply, language: str) -> Reply:
    if not reply.posts or reply.posts[0].private:
        return reply
    first = next((each for each in reply.posts if each.private), Post([text(language, "card-follows")], private=True))
    return replace(reply, posts=[first, *(each for each in reply.posts if each is not first)])
