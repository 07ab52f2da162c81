"""Who may see what. Nothing else decides it."""

from bot.db.archive import Selection
from bot.model.cards import AskCard, AwardCard, Card, DiceCard, RollCard
from bot.model.journal import Audience, Change, Entry
from bot.model.magister import Magister

from .table import Table
from .telling import is_gauge


def sees_secrets(table: Table, magister: Magister) -> bool:
    """Objectif, Imago and Ancora: the owner and the Orators. Not a borrower."""
    return table.owns(magister)


def sees_seat(table: Table, card: Card, seat: int) -> bool:
    """The private side of a card: a draft, secret dice, or one's dice in a confrontation."""
    if card.SCRATCH:
        return card.author == table.user
    if isinstance(card, RollCard):
        return card.author == table.user or table.is_orator
    if isinstance(card, AskCard) and not seat:
        return table.is_orator
    held = card.seats if isinstance(card, DiceCard) else card.awards if isinstance(card, AwardCard) else {}
    magister = table.magisters.get(held[seat].who.id) if seat in held else None
    return magister is not None and table.plays(magister)


def audience(table: Table, changes: list[Change]) -> Audience:
    """Of the entry being made. Whatever a player does to a gauge is public, even in a secret roll."""
    if not table.story:
        return Audience.NOBODY
    if table.confidant is None:
        return Audience.EVERYONE
    by_player = not table.is_orator or table.confidant != table.user
    return Audience.GAUGES if by_player and any(map(is_gauge, changes)) else Audience.SECRET


def is_noticeable(table: Table) -> bool:
    """Everyone may know that this action took place: even a secret answer to ``/ask`` shows on its card."""
    if table.entry is None or table.entry.audience is Audience.NOBODY:
        return False
    return table.entry.audience is not Audience.SECRET or any(isinstance(e, AskCard) for e in table.cards.values())


def reads_story(table: Table, entry: Entry) -> bool:
    if entry.audience in (Audience.GAUGES, Audience.SECRET):
        return table.is_orator or entry.confidant == table.user
    return entry.audience is Audience.EVERYONE


def knows_of(table: Table, entry: Entry) -> bool:
    """The actor's journal lists it, if only as a secret action."""
    return entry.audience is Audience.GAUGES or reads_story(table, entry)


def readable(table: Table, first: int, last: int, character: int = 0) -> Selection:
    """The entries of which the actor may read the story, or at least the gauges."""
    audiences = [Audience.EVERYONE, Audience.GAUGES]
    if table.is_orator:
        audiences.append(Audience.SECRET)
    return Selection(audiences, table.user, first, last, character)
