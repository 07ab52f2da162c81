"""An action that asks first is stored in a card, and Confirmer runs it again."""

from dataclasses import replace

from pydantic_core import to_jsonable_python

from bot.model.cards import Click, ConfirmCard
from bot.model.phrases import term

from .actions import ACTIONS, Call, change
from .display import clicked_view
from .table import Stale, Table, Unconfirmed, expect
from .views import Note


@change("confirm", button=True)
async def confirm(table: Table) -> None:
    """Run the action that asked, as if from the message where it began."""
    card = table.clicked(ConfirmCard)
    expect(card.pending)
    table.put(replace(card, done=True))
    table.agreed, table.click = card.question, card.click
    if card.click:
        await table.fetch("card", card.click.card)
    try:
        await ACTIONS[card.verb].parse(card.args, card.kwargs).run(table)
    except (Stale, Unconfirmed):
        table.enter(table.state)
        table.story.clear()
        table.shown.clear()
        table.redrawn = Note(term("confirm-too-late"))
    was_private = card.click is not None and card.click.home is None
    table.redrawn = table.redrawn or (clicked_view(table) if was_private else Note(term("confirm-done")))
    table.click = Click(card.id)


def ask(table: Table, call: Call, asked: Unconfirmed) -> None:
    card = ConfirmCard(
        id=table.number,
        author=table.user,
        question=asked.question,
        verb=call.action.verb,
        args=to_jsonable_python(call.args),
        kwargs=to_jsonable_python(call.kwargs),
        click=table.click,
    )
    table.open(card, private=True)
