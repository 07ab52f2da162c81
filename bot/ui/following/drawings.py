"""What a message that is already posted should look like now."""

from typing import NamedTuple

import discord
from discord import ui

from bot.core.context import Actor, Context, Stale, Unconfirmed, Unlocked
from bot.core.messages.owed_messages import words_on
from bot.core.output import Output
from bot.core.panels import PUBLIC_PANELS
from bot.core.play import Game, Request
from bot.core.secrets import visibility
from bot.core.views import CardView, Note, Notice
from bot.db.play.messages import About, Kind
from bot.db.play.store import Address
from bot.i18n import text
from bot.model.cards import Click
from bot.model.loge import Posted
from bot.model.people import Member
from bot.model.phrases import term
from bot.ui.channels.rights import PlaceRights
from bot.ui.drawing.composing import compose
from bot.ui.drawing.posts import Post
from ordo_rules.errors import RuleError

from .subjects import Asked, Subject

_WITHDRAWN = Note(term("message-withdrawn"))


class Drawing(NamedTuple):
    content: Post | ui.LayoutView
    fingerprint: int | None
    revision: int | None  # of the Loge that it was drawn from; none for a drawing that is right at any revision


def revision(ctx: Context) -> int:
    return ctx.work.state.entries + bool(ctx.work.entry)


async def draw_now(client: discord.Client, game: Game, subject: Subject, posted: Posted) -> Drawing:
    if (ctx := await _look(client, game, subject, posted)) is None:
        return Drawing(Post([text(subject.language, "card-loge-deleted")]), hash(subject.loge), None)
    post = await _page(ctx, subject, posted)
    return Drawing(post, post.fingerprint, revision(ctx))


async def successor(client: discord.Client, game: Game, subject: Subject, posted: Posted) -> Post | None:
    """For a card whose message must be deleted: its drawing, if it still holds someone's words or awaits someone."""
    ctx = await _look(client, game, subject, posted) if subject.card else None
    card = ctx and ctx.work.cards.get(subject.card)
    if not (ctx and card and (card.awaited(ctx) or words_on(card))):
        return None
    return await _page(ctx, subject, posted)


async def _look(client: discord.Client, game: Game, subject: Subject, posted: Posted) -> Context | None:
    """As its reader would, or else for nobody in particular: for all who can read its channel."""
    guild = client.get_guild(subject.server)
    rights = PlaceRights(client, guild, guild and guild.get_channel_or_thread(posted.channel), posted.channel)
    clicked = subject.asked and subject.asked.click
    address = Address(subject.server, (), subject.loge, clicked.card if clicked else subject.card)
    try:
        return await game.look(Request(address, subject.reader or Actor(Member(0, ""), rights=rights)))
    except RuleError as error:
        if error.code != "loge-gone":
            raise
        return None


async def _page(ctx: Context, subject: Subject, posted: Posted) -> Post:
    click = Click(subject.card, subject.seat or 0, None if subject.reader else posted)
    if subject.about:
        view = await _view(ctx, subject.about, subject.seat, click)
    else:
        view = subject.asked and await _asked_again(ctx, subject.asked)
    try:
        pages = await _pages(ctx, click, view or _WITHDRAWN)
    except RuleError:  # such as the draft of a sheet that has been deleted, or given away
        if not subject.reader:
            raise
        pages = await _pages(ctx, click, _WITHDRAWN)
    return pages[subject.page] if subject.page < len(pages) else Post(["…"])


async def _pages(ctx: Context, click: Click, view: object) -> list[Post]:
    ctx.click, ctx.out = click, Output()
    ctx.out.redrawn = view
    reply = await compose(ctx)
    assert reply.update
    return [reply.update, *reply.posts]


async def _view(ctx: Context, about: About, seat: int | None, click: Click) -> object:
    match about.kind:
        case Kind.CARD:
            card = ctx.work.cards.get(about.id)
            may_see = card is None or seat is None or visibility.sees_seat(ctx, card, seat)
            return CardView(about.id, seat) if may_see else None
        case Kind.NOTICE | Kind.GAUGES:
            return Notice(about.kind is Kind.NOTICE, about.id)
    ctx.click, panel = click, PUBLIC_PANELS.get(about.kind)
    return await panel.now(ctx, about.id) if panel else None


async def _asked_again(ctx: Context, asked: Asked) -> object:
    ctx.click = asked.click
    try:
        await asked.call.run(ctx)
    except (RuleError, Stale, Unconfirmed, Unlocked):
        return None
    shown = [ctx.out.redrawn, *(each.view for each in ctx.out.shown)]
    return next((each for each in shown if type(each) is asked.view), None)
