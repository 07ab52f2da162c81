"""What a posted message shows, kept so that it can be drawn again."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.core.actions import Action, Call
from bot.core.context import Actor, Context
from bot.core.panels import CardReminder, LivePanel, PublicPanel
from bot.core.views import CardView, Note, Notice
from bot.db.play.messages import About, Kind
from bot.model.cards import Click, ConfirmCard
from bot.ui.delivery.custom_ids import CustomId
from bot.ui.delivery.pings import PlainPost
from bot.ui.drawing.posts import Post


class Asked(NamedTuple):
    """The query that shows a panel, and so checks again that its reader may see it."""

    call: Call
    view: type
    click: Click | None = None
    only_sheet: int = 0  # see ``LivePanel``


_PANELS_BY_VERB: dict[str, Callable[[int], Asked]] = {}


def only_under(panel: Callable[[int], Asked], actions: Iterable[Action[...]]) -> None:
    """These controls are found under no other panel, and their first argument is the id that it shows."""
    _PANELS_BY_VERB.update(dict.fromkeys((each.verb for each in actions), panel))


def panel_under(control: CustomId) -> Asked | None:
    """What a message shows, as far as one of its controls tells."""
    panel = _PANELS_BY_VERB.get(control.verb)
    return panel(int(control.args[0])) if panel and control.args and control.args[0].isdecimal() else None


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
        return self.asked is not None and issubclass(self.asked.view, LivePanel)

    @property
    def follows_journal(self) -> bool:
        return self.asked is not None and issubclass(self.asked.view, LivePanel) and self.asked.view.FOLLOWS_JOURNAL


def subject_of(post: Post, ctx: Context, call: Call) -> Subject | None:
    """None for a message that nothing will ever change."""
    if not (ctx.work.server.id and (ctx.work.state.entries or ctx.work.entry)):
        return None
    if post.private:
        return _private(post, ctx, call)
    about = _about(post, ctx)
    return about and Subject.of(ctx, about, post.page)


def _about(post: Post, ctx: Context) -> About | None:
    number = ctx.work.entry.number if ctx.work.entry else 0
    match post.view:
        case CardView(card):
            return About(Kind.CARD, card) if card else None
        case Notice(whole):
            return About(Kind.NOTICE if whole else Kind.GAUGES, number)
        case CardReminder(card):
            return About(Kind.CARD, card.id)
        case PublicPanel() as panel:
            return About(panel.KIND, panel.shown_id)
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
            if isinstance(card, ConfirmCard) and not card.FOLLOWS_PLAY:  # only an erasure reaches it, and withdraws it
                return subject
            return subject._replace(about=_about(post, ctx), seat=seat) if card else None
        case Notice():
            return subject._replace(about=_about(post, ctx))
        case LivePanel() if query := view.query(ctx):
            return subject._replace(asked=Asked(query, type(view), Click(), view.only_sheet))
    if call.action.writes or post.upload or view is None or isinstance(view, Note):
        return None
    return subject._replace(asked=Asked(call, type(view), ctx.click))
