"""What an action shows without asking to: the card that was clicked, other cards that it changed, a notice."""

from dataclasses import replace

from bot.model.cards import Card, Click
from bot.model.journal import Audience
from bot.model.phrases import term

from . import visibility
from .table import Table
from .telling import gauge_changes
from .views import CardView, Note, Notice, Shown


def clicked_view(table: Table) -> object:
    click = table.click or Click()
    card = table.cards.get(click.card)
    if card is None or click.home:
        return CardView(click.card)
    return CardView(card.id, click.seat) if visibility.sees_seat(table, card, click.seat) else Note(term("noted"))


def learn_home(table: Table) -> None:
    """Remember a card's public message, to update it when the card changes from elsewhere."""
    card = table.cards.get(table.click.card) if table.click else None
    if card and table.clicked_home and card.home != table.clicked_home:
        table.put(replace(card, home=table.clicked_home))


def complete(table: Table) -> None:
    """Every change shows: on the clicked card, on the other cards it touched, or else as a notice."""
    click, entry = table.click, table.entry
    touched = dict.fromkeys(each.id for each in entry.changes if each.kind == "card") if entry else {}
    if click and click.card and table.redrawn is None and (click.card in touched or not table.shown):
        table.redrawn = clicked_view(table)
    for card_id in touched:
        card = table.cards.get(card_id) or table.originals["card", card_id]
        if isinstance(card, Card) and card.home and card.home != table.clicked_home:
            table.outdated.append((card.home, CardView(card_id)))
    if entry is None or not entry.story:
        return
    if entry.audience is not Audience.EVERYONE and not (table.shown or table.redrawn):
        table.whisper(Notice())
    in_public = (table.clicked_home and table.redrawn) or any(not shown.private for shown in table.shown)
    # Editing an older message may fail, so it never counts as telling the table about a gauge.
    told = in_public or (table.outdated and not gauge_changes(entry))
    if entry.audience <= Audience.GAUGES and not told:
        table.shown.append(Shown(Notice(whole=entry.audience is Audience.EVERYONE), private=False))
