"""Who may see what. Nothing else decides it."""

from bot.db.archive import Selection
from bot.model.cards import Card
from bot.model.journal import Audience, Change, Entry
from bot.model.magister import Magister

from .context import Context
from .stories import is_gauge


def sees_secrets(ctx: Context, magister: Magister) -> bool:
    """Objectif, Imago and Ancora: the owner and the Orators. Not a borrower."""
    return ctx.owns(magister)


def sees_seat(ctx: Context, card: Card, seat: int) -> bool:
    """The private side of a card: a draft, secret dice, or one's dice in a confrontation."""
    if (shown := card.shows_seat(seat, ctx.user, ctx.is_orator)) is not None:
        return shown
    holder = card.holder(seat)
    magister = ctx.magisters.get(holder.id) if holder else None
    return magister is not None and ctx.plays(magister)


def audience(ctx: Context, changes: list[Change]) -> Audience:
    """Of the entry being made. Whatever a player does to a gauge is public, even in a secret roll."""
    if not ctx.journal.story:
        return Audience.NOBODY
    if ctx.journal.confidant is None:
        return Audience.EVERYONE
    by_player = not ctx.is_orator or ctx.journal.confidant != ctx.user
    return Audience.GAUGES if by_player and any(map(is_gauge, changes)) else Audience.SECRET


def is_noticeable(ctx: Context) -> bool:
    """Everyone may know that this action took place: even a secret answer to ``/ask`` shows on its card."""
    if ctx.work.entry is None or ctx.work.entry.audience is Audience.NOBODY:
        return False
    return ctx.work.entry.audience is not Audience.SECRET or any(
        each.SHOWS_SECRET_ANSWERS for each in ctx.work.changed_cards()
    )


def reads_story(ctx: Context, entry: Entry) -> bool:
    if entry.audience in (Audience.GAUGES, Audience.SECRET):
        return ctx.is_orator or entry.confidant == ctx.user
    return entry.audience is Audience.EVERYONE


def knows_of(ctx: Context, entry: Entry) -> bool:
    """The actor's journal lists it, if only as a secret action."""
    return entry.audience is Audience.GAUGES or reads_story(ctx, entry)


def readable(ctx: Context, first: int, last: int, character: int = 0) -> Selection:
    """The entries of which the actor may read the story, or at least the gauges."""
    audiences = [Audience.EVERYONE, Audience.GAUGES]
    if ctx.is_orator:
        audiences.append(Audience.SECRET)
    return Selection(audiences, ctx.user, first, last, character)
