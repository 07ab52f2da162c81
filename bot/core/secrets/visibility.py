"""Who may see what. Nothing else decides it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.context import Context
from bot.core.table import roster
from bot.core.views import Note
from bot.db.play.archive import Selection
from bot.model.cards import Card, DiceCard
from bot.model.journal import Audience, Change, Entry, is_gauge
from bot.model.magister import LateMagister, Magister
from bot.model.phrases import Phrase, characters_named, term
from bot.model.places.sight import THROUGHOUT, Sight, Venue

from . import places


def sees_secrets(ctx: Context, magister: Magister) -> bool:
    """Objectif, Imago and Ancora: the owner and the Orators. Not a borrower."""
    return magister.owner == ctx.user or ctx.reads_secrets


def sees_seat(ctx: Context, card: Card, seat: int) -> bool:
    """The private side of a card: a draft, secret dice, or one's dice in a confrontation."""
    if (shown := card.shows_seat(seat, ctx.user, ctx.reads_secrets)) is not None:
        return shown
    if (holder := card.holder(seat)) is None:
        return False
    if card.WRITTEN:  # which even the deleted dead keep
        return _confided(ctx, holder.id, card.given_at(holder.id))
    if holder.id not in ctx.magisters:
        return False
    if is_a_rivals(ctx, card, holder.id):
        return False
    borrowed = ctx.magisters[holder.id].borrower(ctx.loge) == ctx.user
    still_to_play = borrowed and any(each.id == holder.id for each in card.awaited(ctx))
    return still_to_play or _confided(ctx, holder.id, card.given_at(holder.id))


def is_a_rivals(ctx: Context, card: Card, character: int) -> bool:
    """Whoever plays in a confrontation sees only their own hidden dice, even an Orator."""
    if not (isinstance(card, DiceCard) and card.OPPOSED and card.pending):
        return False
    seated = filter(None, (ctx.magisters.get(each.who.id) for each in card.seats.values()))
    played = [each.id for each in seated if each.player(ctx.loge) == ctx.user]
    return bool(played) and character not in played


def _confided(ctx: Context, character: int, entry: int) -> bool:
    """The actor may know what that entry gave to this character in secret."""
    magister = roster.remembered(ctx, character)
    return magister is not None and (magister.shares_with(ctx.user, entry, ctx.loge) or ctx.reads_secrets)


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
    if ctx.work.entry.audience is not Audience.SECRET or ctx.work.entry.moves_gauges:
        return True
    return any(each.SHOWS_SECRET_ANSWERS for each in ctx.work.changed_cards())


def reads_story(ctx: Context, entry: Entry) -> bool:
    """In a private reply. ``Selection.allowed`` is the same in SQL."""
    if ctx.reads_secrets:
        return entry.audience is not Audience.NOBODY
    return is_told(entry, ctx.user, places.actors_sight(ctx))


def is_told(entry: Entry, user: int, sight: Sight) -> bool:
    """To someone who is no Orator. With ``user`` 0, to the readers of a public post."""
    if entry.audience is Audience.EVERYONE:
        return sight.covers(entry.venue, entry.number) or 0 != user == entry.actor.id
    return entry.audience is not Audience.NOBODY and 0 != user == entry.confidant


def knows_of(ctx: Context, entry: Entry) -> bool:
    """The actor's journal lists it, if only for what it did to the gauges."""
    return entry.moves_gauges or reads_story(ctx, entry)


def as_read(ctx: Context, entry: Entry) -> Entry | None:
    """Another's secret may have phrases that name ``readers``. Their players read those, wherever it took place."""
    if reads_story(ctx, entry):
        return entry
    theirs = [phrase for phrase in entry.story if _is_for_actor(ctx, phrase, entry.number)]
    if theirs and entry.audience in (Audience.GAUGES, Audience.SECRET):
        return replace(entry, story=theirs, confidant=ctx.user)
    return entry if entry.moves_gauges else None


def _is_for_actor(ctx: Context, phrase: Phrase, entry: int) -> bool:
    return any(_confided(ctx, each, entry) for each in characters_named(phrase.get("readers")))


def is_open(entry: Entry) -> bool:
    """No secret, though perhaps of a private channel."""
    return entry.audience is Audience.EVERYONE


def fits_here(ctx: Context, venue: Venue, entry: int = THROUGHOUT) -> bool:
    """A public post here may tell what happened there: all who read it could already see that."""
    return venue == ctx.actor.rights.here() or places.common_sight(ctx).covers(venue, entry)


async def fitting_here(ctx: Context, cards: Sequence[Card]) -> list[Card]:
    """Those that a public post here may show or list."""
    return await _within(ctx, cards, places.common_sight(ctx))


async def may_repost(ctx: Context, card: Card) -> bool:
    """It fits here, or else an Orator has already posted it here."""
    return bool(await fitting_here(ctx, [card])) or await ctx.work.archive.is_posted_in(ctx.actor.place, card.id)


async def seen(ctx: Context, cards: Sequence[Card]) -> list[Card]:
    """Those of the places that the actor can see."""
    return await _within(ctx, cards, places.actors_sight(ctx))


async def _within(ctx: Context, cards: Sequence[Card], sight: Sight) -> list[Card]:
    venues = await ctx.work.archive.venues({card.number for card in cards}) if cards else {}
    return [card for card in cards if sight.covers(venues.get(card.number, Venue()), card.number)]


def readable(ctx: Context, first: int, last: int, character: int = 0) -> Selection:
    """For a private reply: the entries of which the actor may read the story, or at least the gauges."""
    if ctx.reads_secrets:
        return Selection(None, ctx.user, first, last, character, gauges=True)
    played = [each for each in (*ctx.magisters, *ctx.work.all(LateMagister)) if _confided(ctx, each, THROUGHOUT)]
    return Selection(places.actors_sight(ctx), ctx.user, first, last, character, gauges=True, played=played)


def postable(ctx: Context, first: int, last: int, character: int = 0) -> Selection:
    """For a public post here, whoever asks for it: the entries whose whole story it may tell."""
    return Selection(places.common_sight(ctx), 0, first, last, character)


async def warn_of_omissions(ctx: Context, first: int, last: int) -> None:
    """Tell the Orator, in private, of the places whose story a public post here leaves out."""
    if left_out := await ctx.work.archive.places_left_out(postable(ctx, first, last)):
        where = [term("channel", id=str(each)) for each in left_out]
        ctx.out.show_private(Note(term("left-out", places=where, count=len(where))))


def anywhere(first: int, last: int) -> Selection:
    """Of every channel. A public post may take from it only a death, an agony or a lost Atout, as the board does."""
    return Selection(None, 0, first, last)
