"""Tell the record of messages and the redraw queue what each interaction shows, outdates and reveals of its channel."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import discord
from discord import ui

from bot.core.actions import Call
from bot.core.context import Context
from bot.core.messages.outdating import outdated_messages
from bot.core.play import Game, Request
from bot.db.play.messages import Kind, Owed, Owing
from bot.i18n import text
from bot.model.loge import Posted
from bot.ui.delivery.answer import Answer, Delivered, Sent
from bot.ui.delivery.custom_ids import CustomId
from bot.ui.delivery.discord_time import DiscordTime
from bot.ui.delivery.recent import Recent
from bot.ui.delivery.requests import Interaction
from bot.ui.drawing.composing import Reply
from bot.ui.drawing.posts import Post

from .drawings import Drawing, revision
from .live_boards import LiveBoards
from .older_messages import Token
from .private_copies import PrivateCopies
from .redraws import Message, Redraws
from .subjects import Subject, panel_under, subject_of

log = logging.getLogger(__name__)

_LOGES = 4096  # remembered
_PLACES = 20  # named in one warning


class MessageTracker:
    def __init__(self, client: discord.Client, game: Game, clock: DiscordTime) -> None:
        self._client, self._store = client, game.store
        self._redraws = Redraws(client, game, clock, self._parked)
        self._boards = LiveBoards(self._redraws)
        self._private = PrivateCopies(self._redraws)
        self._altered: Recent[int, int] = Recent(_LOGES)  # by Loge, the latest revision that could outdate a card
        self._undone: Recent[int, int] = Recent(_LOGES)  # the same for a notice
        self._untold: defaultdict[int, set[int]] = defaultdict(set)  # by Loge, channels that its Orator should open
        self._told: set[int] = set()
        self._catching_up, self._closed = asyncio.Lock(), False

    def arrive(self, interaction: Interaction, request: Request, control: CustomId | None) -> None:
        """Any tap on a panel that its controls name, such as a sheet, brings it up to date.

        It does so though the panel is older than this process, or the tap is refused.
        """
        self._redraws.channel(interaction.channel_id or 0).access.learn(interaction)
        asked = panel_under(control) if control and control.loge else None
        if asked and (message := self._clicked(interaction)) and message.private:
            address, actor, message.outdated = request.address, request.actor, True
            panel = Subject(address.server, address.loge, actor.language, None, asked=asked)
            self._private.keep(message, (message.subject or panel)._replace(reader=actor))

    def channel_changed(self, channel_id: int) -> None:
        """Someone may just have let the bot in, or reopened a thread."""
        channel = self._redraws.channel(channel_id)
        channel.access.set(None)
        self._redraws.resume(channel)

    @contextmanager
    def answering(
        self, interaction: Interaction, ctx: Context, call: Call, reply: Reply, answer: Answer
    ) -> Iterator[None]:
        """Around the delivery of a reply."""
        if ctx.work.undone:
            self._undone.put(ctx.loge.id, revision(ctx))
        if ctx.work.entry and (ctx.work.undone or ctx.out.outdated_cards or any(ctx.work.originals.values())):
            self._altered.put(ctx.loge.id, revision(ctx))
        clicked = self._clicked(interaction) if reply.update else None
        drawing = reply.update and Drawing(reply.update, reply.update.fingerprint, revision(ctx))
        if clicked and reply.update and clicked.private:  # or a redraw on its way could put the former panel back
            self._private.keep(clicked, subject_of(reply.update, ctx, call))
        try:
            with self._redraws.writing(clicked, drawing) if clicked and drawing else nullcontext():
                yield
                self.record(interaction, ctx, call, answer.delivered)
        finally:
            if clicked and clicked.subject and not answer.updated:
                clicked.fingerprint = None
                self._redraws.outdate(clicked)

    def record(self, interaction: Interaction, ctx: Context, call: Call, delivered: list[Delivered]) -> None:
        for post, message_id, sent in delivered:
            subject = subject_of(post, ctx, call)
            if subject or post.controls or (interaction.message and interaction.message.id == message_id):
                message = self._redraws.message(Posted(interaction.channel_id or 0, message_id))
                if sent is not Sent.IN_CHANNEL:
                    message.keep_token(interaction.id, Token(interaction.token, is_original=sent is Sent.AS_ORIGINAL))
                self._shown(ctx, post, message, subject)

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
            elif message.outdated and (answer.holds_clicked or message.private):
                self._redraws.outdate(message)
        self._redraws.resume(self._redraws.channel(interaction.channel_id or 0))

    async def outdate(self, ctx: Context) -> list[Post]:
        """Once the action has been answered. Its actor is told if what it takes back stays on show."""
        self._boards.notice(ctx)
        try:
            owing = ctx.work.owing
            for recorded in (outdated := await outdated_messages(self._store, ctx)):
                message = self._redraws.message(recorded.posted)
                message.follow(ctx, Subject.of(ctx, recorded.about, recorded.page))
                if not ctx.work.entry or message.revision != revision(ctx):  # or else this very action drew it
                    self._redraws.outdate(message)
            if owing:  # a closing card quotes it too, and so does its private copy
                owing.ids[Kind.CARD].update(each.about.id for each in outdated)
            self._private.notice(ctx, owing, [each.about.id for each in outdated])
            if owing:  # marked once more, for the messages that were not stored yet
                await self._store.messages.owe(ctx.loge.id, owing)
            if owing or ctx.out.revealed:
                owed = await self._store.messages.owed([ctx.loge.id])
                self._take_up(owed, ctx.language)
                own = [each for each in owed if owing and owing.covers(each.recorded.about)]
                return [*await self._out_of_reach(own, ctx.language), *_unrecorded(owing, own, ctx.language)]
        except Exception:  # the player has their result, and is not to be told that it failed
            log.exception("The messages that an action outdates could not be found")
        return []

    async def after_erasure(self, loges: list[int], language: str) -> list[Post]:
        """Each message is edited, even if only what its action said of the gauges could name the person."""
        for loge in loges:
            self._private.outdate_all(loge)
        owed = await self._store.messages.owed(loges) if loges else []
        for message in self._take_up(owed):
            message.fingerprint = None
        return await self._out_of_reach(owed, language)

    async def catch_up(self) -> None:
        """What an earlier run, another process or a command of the host left owed, on this process's servers."""
        async with self._catching_up:
            if not self._closed:
                owed = await self._store.messages.owed()
                self._take_up([each for each in owed if self._client.get_guild(each.server)])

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
        self._private.flush()
        while self._redraws.tasks:
            await asyncio.wait(self._redraws.tasks)

    async def close(self) -> None:
        """Nothing reads the database after this. What is still owed is taken up at the next start."""
        self._closed = True
        async with self._catching_up:
            for task in (tasks := [*self._redraws.tasks]):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _shown(self, ctx: Context, post: Post, message: Message, subject: Subject | None) -> None:
        """A message now shows this post."""
        message.private = post.private
        if not (message.revision or message.writers):  # or else it is an update, or a click came sooner
            message.revision, message.fingerprint = revision(ctx), post.fingerprint
        if post.private:
            self._private.keep(message, subject)
        elif ctx.work.server.id:
            self._redraws.record(message, subject)
            self._note_obstacle(ctx.loge.id, message.posted.channel)
        if subject:
            message.follow(ctx, subject)
            if revision(ctx) < self._latest_change(subject):  # play went on while it was on its way
                self._redraws.outdate(message)

    def _latest_change(self, subject: Subject) -> int:
        if subject.is_live or (subject.card and not subject.reader):
            return self._altered.get(subject.loge) or 0
        is_notice = subject.about and subject.about.kind in (Kind.NOTICE, Kind.GAUGES)
        return (self._undone.get(subject.loge) or 0) if is_notice else 0

    def _take_up(self, owed: list[Owed], language: str = "en") -> list[Message]:
        messages = [self._redraws.message(each.recorded.posted) for each in owed]
        for message, each in zip(messages, owed, strict=True):
            about, _, page = each.recorded
            message.subject, message.owed = (
                message.subject or Subject(each.server, each.loge, language, about, page),
                each,
            )
            self._redraws.outdate(message)
        return messages

    async def _out_of_reach(self, owed: list[Owed], language: str) -> list[Post]:
        places = await self._redraws.out_of_reach([self._redraws.message(each.recorded.posted) for each in owed])
        named = ", ".join(f"<#{each}>" for each in places[:_PLACES]) + "…" * (len(places) > _PLACES)
        return [Post([text(language, "messages-out-of-reach", channels=named)], private=True)] if places else []

    def _clicked(self, interaction: Interaction) -> Message | None:
        if interaction.message is None:
            return None
        message = self._redraws.message(Posted(interaction.channel_id or 0, interaction.message.id))
        message.private = interaction.message.flags.ephemeral
        return message

    def _reset_menu(self, interaction: Interaction, message: Message) -> None:
        """Until its message is edited, a menu keeps its pick, and the same option cannot be picked again."""
        if message.subject and (message.subject.is_live or not message.private):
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


def _unrecorded(owing: Owing | None, owed: list[Owed], language: str) -> list[Post]:
    """Releases before 0.3.0 kept no record of their notices."""
    lost = set(owing.quoting if owing else ()) - {each.recorded.about.id for each in owed}
    return [Post([text(language, "notice-unrecorded", number=str(each))], private=True) for each in sorted(lost)]


def _is_pick(interaction: Interaction) -> bool:
    return "values" in (interaction.data or {})


def _as_it_is(message: discord.Message) -> ui.LayoutView:
    view = ui.LayoutView.from_message(message, timeout=None)
    assert isinstance(view, ui.LayoutView)
    view.stop()
    return view
