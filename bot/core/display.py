"""What an action shows without asking to: the card that was clicked, and a notice."""

from bot.model.cards import Click
from bot.model.journal import Audience, Entry
from bot.model.phrases import Phrase, term

from . import edits, pictures
from .actions import Call, Form
from .context import Context
from .secrets import visibility
from .table.stories import gauge_changes, plain
from .views import CardView, Note, Notice, Shown

_WORTH_KEEPING = 25  # characters, beyond which a field is tedious to type again


def clicked_view(ctx: Context) -> object:
    click = ctx.click or Click()
    card = ctx.work.cards.get(click.card)
    if card is None or click.message or (ctx.actor.rights.aside and not click.seat):
        return CardView(click.card)
    return CardView(card.id, click.seat) if visibility.sees_seat(ctx, card, click.seat) else Note(term("noted"))


def explain_stale(ctx: Context, call: Call) -> None:
    """A stale button's card is drawn again. A panel cannot be, and must not say that the choice is noted."""
    view = clicked_view(ctx)
    ctx.out.redrawn = Note(term("button-moved-on")) if isinstance(view, Note) else view
    explain_form(ctx, call)


def explain_form(ctx: Context, call: Call) -> None:
    """A form that changed nothing says why, and gives back its longer texts."""
    if _form_of(call) is None or not (ctx.click and ctx.click.card):
        return
    card = ctx.work.cards.get(ctx.click.card)
    why = "form-undone" if card is None else "form-closed" if card.is_closed(ctx) else "form-moved-on"
    explanation, ctx.out.redrawn = Note(term(why), given_back(call)), clicked_view(ctx)
    if isinstance(ctx.out.redrawn, Note):  # a panel, which would say that it is noted
        ctx.out.redrawn = explanation
    else:
        ctx.out.show_private(explanation)


def given_back(call: Call) -> tuple[Phrase, ...]:
    """The longer texts of a form that was not saved. Discord has closed it, and they are nowhere else."""
    form = _form_of(call) or {}
    changed = edits.changed(form)
    if any(name.startswith(edits.TYPED) for name in form):
        kept = [each for name, each in changed.items() if name.startswith(edits.TYPED)]
    else:
        kept = [each for each in changed.values() if len(each) > _WORTH_KEEPING and not pictures.is_upload(each)]
    typed = list(map(plain, kept))
    return (term("form-typed"), *typed) if typed else ()


def _form_of(call: Call) -> Form | None:
    return next((each for each in call.kwargs.values() if isinstance(each, dict)), None)


def complete(ctx: Context) -> None:
    """Every change shows: on the clicked card, or else as a notice."""
    _redraw_clicked(ctx)
    if (entry := ctx.work.entry) is None or not entry.story:
        return
    whole = entry.audience is Audience.EVERYONE
    if whole and ctx.journal.venue and not visibility.fits_here(ctx, entry.venue):
        whole = False
        ctx.out.shown = [Shown(each.view, each.private or each.view == Notice()) for each in ctx.out.shown]
    if not whole and not (ctx.out.shown or ctx.out.redrawn):
        ctx.out.show_private(Notice())
    concerns_the_table = whole or (entry.audience <= Audience.GAUGES and entry.moves_gauges)
    if concerns_the_table and not _is_told_in_public(ctx, entry):
        ctx.out.show(Notice(whole=whole))


def _redraw_clicked(ctx: Context) -> None:
    """If the action changed that card, or has nothing else to show."""
    if not (ctx.click and ctx.click.card) or ctx.out.redrawn is not None:
        return
    changes = ctx.work.entry.changes if ctx.work.entry else ()
    if not ctx.out.shown or any(each.kind == "card" and each.id == ctx.click.card for each in changes):
        ctx.out.redrawn = clicked_view(ctx)


def _is_told_in_public(ctx: Context, entry: Entry) -> bool:
    """A card's private side redraws its public one. That may fail, so it never counts as telling of a gauge."""
    if (ctx.clicked_message and ctx.out.redrawn) or any(not shown.private for shown in ctx.out.shown):
        return True
    if ctx.click is None or gauge_changes(entry):
        return False
    clicked = ctx.work.cards.get(ctx.click.card)
    shown_there = ctx.click.card, clicked.of_fight if clicked else 0
    return any(not each.SCRATCH for each in ctx.work.changed_cards() if each.id in shown_there)
