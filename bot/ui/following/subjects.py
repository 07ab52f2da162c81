"""What a posted message shows, kept so that it can be drawn again."""

from typing import NamedTuple

from bot.core.actions import Call
from bot.core.context import Actor, Context
from bot.core.views import CardView, Note, Notice
from bot.db.play.messages import About, Kind
from bot.features.board.board import Board
from bot.features.cast import editing
from bot.features.cast.editing import CastList, NpcSheet
from bot.features.combat.exchanges.confrontations import Reminder
from bot.features.controller import opening
from bot.features.controller.opening import PublicSheet
from bot.features.evolution.evolution import Shop
from bot.features.rolls.atouts import AtoutList
from bot.features.sheets import characters
from bot.features.sheets.characters import CharacterList, SheetView
from bot.model.cards import Click, ConfirmCard
from bot.ui.delivery.pings import PlainPost
from bot.ui.drawing.posts import Post

_LIVE = (SheetView, Shop, AtoutList, CharacterList, CastList, NpcSheet)


class Asked(NamedTuple):
    """The query that shows a panel, and so checks again that its reader may see it."""

    call: Call
    view: type
    click: Click | None = None


class Subject(NamedTuple):
    server: int
    loge: int
    language: str  # in which to say that the Loge is gone
    about: About | None  # none for a private panel or a question
    page: int = 0
    # For a private message:
    reader: Actor | None = None
    seat: int | None = None
    asked: Asked | None = None

    @classmethod
    def of(cls, ctx: Context, about: About | None, page: int = 0) -> "Subject":
        return cls(ctx.work.server.id, ctx.loge.id, ctx.language, about, page)

    @property
    def card(self) -> int:
        return self.about.id if self.about and self.about.kind is Kind.CARD else 0

    @property
    def is_live(self) -> bool:
        """A private panel that follows every change. The others follow only what is taken back."""
        return self.asked is not None and self.asked.view in _LIVE


def subject_of(post: Post, ctx: Context, call: Call) -> Subject | None:
    """None for a message that nothing will ever change."""
    if not (ctx.work.server.id and (ctx.work.state.entries or ctx.work.entry)):
        return None
    if post.private:
        return _private(post, ctx, call)
    about = _about(post, ctx)
    return about and Subject.of(ctx, about, post.page)


def sheet_query(character: int, page: int = 0) -> Asked:
    return Asked(characters.turn_page(character, page), SheetView, Click())


def _about(post: Post, ctx: Context) -> About | None:
    number = ctx.work.entry.number if ctx.work.entry else 0
    match post.view:
        case CardView(card):
            return About(Kind.CARD, card) if card else None
        case Reminder(card):  # it says whom its card awaits, so it gives way to the card itself once that changes
            return About(Kind.CARD, card.id)
        case Notice(whole):
            return About(Kind.NOTICE if whole else Kind.GAUGES, number)
        case PublicSheet(magister):
            return About(Kind.SHEET, magister.id)
        case Board():
            return About(Kind.BOARD)
    if isinstance(post, PlainPost):
        return About(Kind.PING, number)
    if post.view and post.view is ctx.out.announced:
        return About(Kind.NAMING, number)
    return About(Kind.LINE, number) if number else None


def _private(post: Post, ctx: Context, call: Call) -> Subject | None:
    view, subject = post.view, Subject.of(ctx, None, post.page)._replace(reader=ctx.actor)
    match view:
        case CardView(card_id, seat):
            card = ctx.work.cards.get(card_id)
            if isinstance(card, ConfirmCard):  # only an erasure reaches a question, and withdraws it
                return subject
            return subject._replace(about=_about(post, ctx), seat=seat) if card else None
        case Notice():
            return subject._replace(about=_about(post, ctx))
        case SheetView(magister=magister, page=page):
            return subject._replace(asked=sheet_query(magister.id, page))
        case Shop(character):
            return subject._replace(asked=Asked(opening.evolve(character), Shop))
        case NpcSheet(npc) if npc in ctx.cast:
            return subject._replace(asked=Asked(editing.edit(ctx.cast[npc].name), NpcSheet))
    if call.action.writes or post.upload or view is None or isinstance(view, Note):
        return None
    return subject._replace(asked=Asked(call, type(view), ctx.click))
