"""Tell the redraw queue what each interaction shows, outdates and reveals of its channel."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import discord
from discord import ui

from bot.game.combat.duels import Reminder
from bot.game.shared.context import Context
from bot.game.shared.outdating import outdated_messages
from bot.game.shared.play import Game
from bot.game.shared.views import CardView
from bot.i18n import text
from bot.model.loge import Posted

from .answer import Answer, Sent
from .composing import Reply
from .discord_time import DiscordTime
from .drawings import Drawing, Subject, revision
from .live_boards import LiveBoards
from .posts import Post
from .recent import Recent
from .redraws import Message, Redraws, Token
from .requests import Interaction

log = logging.getLogger(__name__)

_LOGES = 4096  # remembered


class MessageTracker:
    def __init__(self, client: discord.Client, game: Game, clock: DiscordTime) -> None:
        self._store = game.store
        self._redraws = Redraws(client, game, clock, self._parked)
        self._boards = LiveBoards(self._redraws)
        self._altered: Recent[int, int] = Recent(_LOGES)  # by Loge, the latest revision that could outdate a card
        self._untold: defaultdict[int, set[int]] = defaultdict(set)  # by Loge, channels that its Orator should open
        self._told: set[int] = set()

    def arrive(self, interaction: Interaction) -> None:
        self._redraws.channel(interaction.channel_id or 0).access.learn(interaction)

    def channel_changed(self, channel_id: int) -> None:
        """Someone may just have let the bot in, or reopened a thread."""
        channel = self._redraws.channel(channel_id)
        channel.access.set(None)
        self._redraws.resume(channel)

    @contextmanager
    def answering(self, interaction: Interaction, ctx: Context, reply: Reply, answer: Answer) -> Iterator[None]:
        """Around the delivery of a reply."""
        if ctx.work.entry and (ctx.work.undone or ctx.out.outdated_cards or any(ctx.work.originals.values())):
            self._altered.put(ctx.loge.id, revision(ctx))
        clicked = self._clicked(interaction) if reply.update else None
        drawing = reply.update and Drawing(reply.update, reply.update.fingerprint, revision(ctx))
        try:
            with self._redraws.writing(clicked, drawing) if clicked and drawing else nullcontext():
                yield
                for post, message_id, sent in answer.delivered:
                    if post.controls or _card_of(post) or post is reply.update:
                        posted = Posted(interaction.channel_id or 0, message_id)
                        if sent is not Sent.IN_CHANNEL:
                            token = Token(interaction.token, is_original=sent is Sent.AS_ORIGINAL)
                            self._redraws.message(posted).keep_token(interaction.id, token)
                        self._shown(ctx, post, posted)
        finally:
            if clicked and clicked.subject and not answer.updated:
                clicked.fingerprint = None
                self._redraws.outdate(clicked)

    def prepare(self, interaction: Interaction, reply: Reply, answer: Answer) -> None:
        """A clicked message may need an edit that only this interaction can make, and only after a silent defer."""
        message = None if reply.update or reply.modal else self._clicked(interaction)
        if message and (message.outdated or _is_pick(interaction)) and not self._redraws.route_to(message):
            answer.defer(private=True)

    def leave(self, interaction: Interaction, answer: Answer) -> None:
        if not answer.updated and (message := self._clicked(interaction)):
            if answer.holds_clicked:
                message.keep_token(interaction.id, Token(interaction.token, is_original=True))
            if _is_pick(interaction):
                self._reset_menu(interaction, message)
            elif answer.holds_clicked and message.outdated:
                self._redraws.outdate(message)
        self._redraws.resume(self._redraws.channel(interaction.channel_id or 0))

    def _shown(self, ctx: Context, post: Post, posted: Posted) -> None:
        """A message now shows this post."""
        message = self._redraws.message(posted)
        message.private = post.private
        if not (message.revision or message.writers):  # or else it is an update, or a click came sooner
            message.revision, message.fingerprint = revision(ctx), post.fingerprint
        if post.private or not ctx.work.server.id:
            return
        card, former = _card_of(post), message.subject
        if former and former.card not in (0, card):
            self._store.messages.forget(former.loge, former.card, posted)
            message.subject = None
        if card:
            if message.subject is None:
                self._store.messages.remember(ctx.loge.id, card, posted)
            message.follow(ctx, card)
            if revision(ctx) < (self._altered.get(ctx.loge.id) or 0):  # play went on while it was on its way
                self._redraws.outdate(message)
        self._note_obstacle(ctx.loge.id, posted.channel)

    async def outdate(self, ctx: Context) -> None:
        """Once the action has been answered."""
        self._boards.notice(ctx)
        try:
            outdated = await outdated_messages(self._store, ctx)
        except Exception:  # the player has their result, and is not to be told that it failed
            log.exception("The messages that an action outdates could not be found")
            return
        for card, posted in outdated:
            message = self._redraws.message(posted)
            message.follow(ctx, card)
            if not ctx.work.entry or message.revision != revision(ctx):  # or else this very action drew it
                self._redraws.outdate(message)

    def outdate_anywhere(self, ctx: Context) -> None:
        """Once its bulk work has ended."""
        for server, loge, card, posted in ctx.out.outdated_in_background:
            message = self._redraws.message(posted)
            message.subject = message.subject or Subject(server, loge, card, ctx.language)
            self._redraws.outdate(message)

    def advice(self, ctx: Context) -> list[Post]:
        """What an Orator should grant, said once for each channel."""
        if not (ctx.loge.id in self._untold and ctx.is_orator):
            return []
        lines = []
        for channel_id in sorted(self._untold.pop(ctx.loge.id) - self._told):
            if obstacle := self._redraws.channel(channel_id).access.obstacle:
                self._told.add(channel_id)
                lines.append(text(ctx.language, f"access-{obstacle}", channel=f"<#{channel_id}>"))
        return [Post(lines, private=True)] if lines else []

    async def idle(self) -> None:
        self._boards.flush()
        while self._redraws.tasks:
            await asyncio.wait(self._redraws.tasks)

    def close(self) -> None:
        for task in self._redraws.tasks:
            task.cancel()

    def _clicked(self, interaction: Interaction) -> Message | None:
        if interaction.message is None:
            return None
        message = self._redraws.message(Posted(interaction.channel_id or 0, interaction.message.id))
        message.private = interaction.message.flags.ephemeral
        return message

    def _reset_menu(self, interaction: Interaction, message: Message) -> None:
        """Until its message is edited, a menu keeps its pick, and the same option cannot be picked again."""
        if message.subject:
            message.fingerprint = None
            self._redraws.outdate(message)
        elif interaction.message and not message.writers and message.interaction <= interaction.id:  # no later edit
            self._redraws.repeat(message, Drawing(_as_it_is(interaction.message), message.fingerprint, None))

    def _parked(self, message: Message) -> None:
        if message.subject:
            self._note_obstacle(message.subject.loge, message.posted.channel)

    def _note_obstacle(self, loge: int, channel_id: int) -> None:
        if self._redraws.channel(channel_id).access.obstacle and channel_id not in self._told:
            self._untold[loge].add(channel_id)


def _card_of(post: Post) -> int:
    """A reminder says whom its card awaits, so it gives way to the card itself once that changes."""
    if isinstance(post.view, Reminder):
        return post.view.card.id
    return post.view.card if isinstance(post.view, CardView) else 0


def _is_pick(interaction: Interaction) -> bool:
    return "values" in (interaction.data or {})


def _as_it_is(message: discord.Message) -> ui.LayoutView:
    view = ui.LayoutView.from_message(message, timeout=None)
    assert isinstance(view, ui.LayoutView)
    view.stop()
    return view
