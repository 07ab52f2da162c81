"""What an action shows without asking to: the card that was clicked, other cards that it changed, a notice."""

from dataclasses import replace

from bot.model.cards import Card, Click
from bot.model.journal import Audience
from bot.model.phrases import term

from . import visibility
from .context import Context
from .stories import gauge_changes
from .views import CardView, Note, Notice, Shown


def clicked_view(ctx: Context) -> object:
    click = ctx.click or Click()
    card = ctx.work.cards.get(click.card)
    if card is None or click.home:
        return CardView(click.card)
    return CardView(card.id, click.seat) if visibility.sees_seat(ctx, card, click.seat) else Note(term("noted"))


def learn_home(ctx: Context) -> None:
    """Remember a card's public message, to update it when the card changes from elsewhere."""
    card = ctx.work.cards.get(ctx.click.card) if ctx.click else None
    if card and ctx.clicked_message and card.home != ctx.clicked_message:
        ctx.work.put(replace(card, home=ctx.clicked_message))


def complete(ctx: Context) -> None:
    """Every change shows: on the clicked card, on the other cards it touched, or else as a notice."""
    click, entry = ctx.click, ctx.work.entry
    touched = dict.fromkeys(each.id for each in entry.changes if each.kind == "card") if entry else {}
    if click and click.card and ctx.out.redrawn is None and (click.card in touched or not ctx.out.shown):
        ctx.out.redrawn = clicked_view(ctx)
    for card_id in touched:
        card = ctx.work.cards.get(card_id) or ctx.work.originals["card", card_id]
        if isinstance(card, Card) and card.home and card.home != ctx.clicked_message:
            ctx.out.outdated.append((card.home, CardView(card_id)))
    if entry is None or not entry.story:
        return
    if entry.audience is not Audience.EVERYONE and not (ctx.out.shown or ctx.out.redrawn):
        ctx.out.show_private(Notice())
    in_public = (ctx.clicked_message and ctx.out.redrawn) or any(not shown.private for shown in ctx.out.shown)
    # Editing an older message may fail, so it never counts as telling the table about a gauge.
    told = in_public or (ctx.out.outdated and not gauge_changes(entry))
    if entry.audience <= Audience.GAUGES and not told:
        ctx.out.shown.append(Shown(Notice(whole=entry.audience is Audience.EVERYONE), private=False))
