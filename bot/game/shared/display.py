"""What an action shows without asking to: the card that was clicked, and a notice."""

from bot.model.cards import Click
from bot.model.journal import Audience
from bot.model.phrases import term

from . import visibility
from .context import Context
from .stories import gauge_changes
from .views import CardView, Note, Notice, Shown


def clicked_view(ctx: Context) -> object:
    click = ctx.click or Click()
    card = ctx.work.cards.get(click.card)
    if card is None or click.message:
        return CardView(click.card)
    return CardView(card.id, click.seat) if visibility.sees_seat(ctx, card, click.seat) else Note(term("noted"))


def complete(ctx: Context) -> None:
    """Every change shows: on the clicked card, or else as a notice."""
    click, entry = ctx.click, ctx.work.entry
    touched = dict.fromkeys(each.id for each in entry.changes if each.kind == "card") if entry else {}
    if click and click.card and ctx.out.redrawn is None and (click.card in touched or not ctx.out.shown):
        ctx.out.redrawn = clicked_view(ctx)
    if entry is None or not entry.story:
        return
    whole = entry.audience is Audience.EVERYONE
    if whole and ctx.journal.venue and not visibility.fits_here(ctx, entry.venue):
        whole = False
        ctx.out.shown = [Shown(each.view, each.private or each.view == Notice()) for each in ctx.out.shown]
    if not whole and not (ctx.out.shown or ctx.out.redrawn):
        ctx.out.show_private(Notice())
    in_public = (ctx.clicked_message and ctx.out.redrawn) or any(not shown.private for shown in ctx.out.shown)
    has_public_side = any(not each.SCRATCH for each in ctx.work.changed_cards() if click and each.id == click.card)
    # A card's private side redraws its public one. That may fail, so it never counts as telling of a gauge.
    told = in_public or (has_public_side and not gauge_changes(entry))
    if not told and (whole or (entry.audience <= Audience.GAUGES and entry.moves_gauges)):
        ctx.out.shown.append(Shown(Notice(whole=whole), private=False))
