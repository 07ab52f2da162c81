"""Discord shows a command's options to whoever sees its first reply. Where they hold a secret, that one is private."""

from dataclasses import replace

import discord

from bot.i18n import text

from .composing import Reply
from .posts import Post
from .requests import Interaction


def holds_file(interaction: Interaction) -> bool:
    return any(isinstance(value, discord.Attachment) for _, value in interaction.namespace)


def may_be_secret(interaction: Interaction) -> bool:
    """``secret:true`` can be typed inside another option, and a defer cannot wait for that to be read."""
    return any(isinstance(value, str) and "secret" in value.lower() for _, value in interaction.namespace)


def private_first(reply: Reply, language: str) -> Reply:
    if not reply.posts or reply.posts[0].private:
        return reply
    first = next((each for each in reply.posts if each.private), Post([text(language, "card-follows")], private=True))
    return replace(reply, posts=[first, *(each for each in reply.posts if each is not first)])
