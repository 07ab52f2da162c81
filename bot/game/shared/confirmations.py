"""An action that asks first is stored in a card, and Confirmer runs it again."""

from dataclasses import replace

from pydantic_core import to_jsonable_python

from bot.model.cards import Click, ConfirmCard
from bot.model.phrases import term

from .actions import ACTIONS, Call, change
from .context import Context, Stale, Unconfirmed, expect
from .display import clicked_view
from .views import Note


@change("confirm", button=True)
async def confirm(ctx: Context) -> None:
    """Run the action that asked, as if from the message where it began."""
    card = ctx.clicked(ConfirmCard)
    expect(card.pending)
    ctx.work.put(replace(card, done=True))
    ctx.agreed, ctx.click = card.question, card.click
    if card.click:
        await ctx.work.fetch("card", card.click.card)
    try:
        await ACTIONS[card.verb].parse(card.args, card.kwargs).run(ctx)
    except (Stale, Unconfirmed):
        ctx.work.enter(ctx.work.state)
        ctx.journal.story.clear()
        ctx.out.shown.clear()
        ctx.out.redrawn = Note(term("confirm-too-late"))
    was_private = card.click is not None and card.click.message is None
    ctx.out.redrawn = ctx.out.redrawn or (clicked_view(ctx) if was_private else Note(term("confirm-done")))
    ctx.click = Click(card.id)


def ask(ctx: Context, call: Call, asked: Unconfirmed) -> None:
    card = ConfirmCard(
        id=ctx.work.number,
        author=ctx.user,
        question=asked.question,
        verb=call.action.verb,
        args=to_jsonable_python(call.args),
        kwargs=to_jsonable_python(call.kwargs),
        click=ctx.click,
    )
    ctx.open(card, private=True)
