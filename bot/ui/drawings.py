"""What a card or a live board looks like now, for a message that is already posted."""

from typing import NamedTuple

import discord
from discord import ui

from bot.db.store import Address
from bot.game.campaign import board
from bot.game.shared.context import Actor, Context
from bot.game.shared.play import Game, Request
from bot.game.shared.views import CardView
from bot.i18n import text
from bot.model.cards import Click
from bot.model.loge import Posted
from bot.model.people import Member
from ordo_rules.errors import RuleError

from .composing import compose
from .posts import Post
from .rights import PlaceRights


class Subject(NamedTuple):
    """What a public message shows."""

    server: int
    loge: int
    card: int  # 0 for the board
    language: str  # in which to say that the Loge is gone

    @classmethod
    def of(cls, ctx: Context, card: int = 0) -> "Subject":
        return cls(ctx.work.server.id, ctx.loge.id, card, ctx.language)


class Drawing(NamedTuple):
    content: Post | ui.LayoutView
    fingerprint: int | None
    revision: int | None  # of the Loge that it was drawn from; none for a drawing that is right at any revision


def revision(ctx: Context) -> int:
    return ctx.work.state.entries + bool(ctx.work.entry)


async def draw_now(client: discord.Client, game: Game, subject: Subject, posted: Posted) -> Drawing:
    """For nobody in particular: for all who can read its channel."""
    guild = client.get_guild(subject.server)
    rights = PlaceRights(client, guild, guild and guild.get_channel_or_thread(posted.channel), posted.channel)
    address = Address(subject.server, (), subject.loge, subject.card)
    request = Request(address, Actor(Member(0, ""), rights=rights), Click(subject.card, 0, posted))
    try:
        ctx = await (game.look(request) if subject.card else game.play(request, board.show()))
    except RuleError as error:
        if error.code != "loge-gone":
            raise
        return Drawing(Post([text(subject.language, "card-loge-deleted")]), hash(error.code), None)
    if subject.card:
        ctx.click, ctx.out.redrawn = request.click, CardView(subject.card)
    post = (await compose(ctx)).update
    assert post
    return Drawing(post, post.fingerprint, revision(ctx))
