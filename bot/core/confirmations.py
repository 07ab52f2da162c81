"""An action that asks first is stored in a card, and the answer runs it again: Confirmer, or one of its options."""

from dataclasses import replace
from functools import singledispatch

from pydantic_core import to_jsonable_python

from bot.model.cards import Click, ConfirmCard
from bot.model.phrases import Phrase, term

from .actions import ACTIONS, Action, Call, P, change
from .context import Context, Stale, Unconfirmed, expect
from .display import clicked_view, given_back
from .views import CardView, Note, Notice

_ANSWERS: set[str] = set()


def answer(action: Action[P]) -> Action[P]:
    """A control that answers a question. If the action then asks another, that one takes its place."""
    _ANSWERS.add(action.verb)
    return action


@answer
@change("confirm", button=True)
async def confirm(ctx: Context) -> None:
    card = ctx.clicked(ConfirmCard)
    expect(not card.options)
    ctx.agreed = card.question
    ctx.confirmed.append(card.question)
    await _run_again(ctx, card, term("confirm-done"))


@answer
@change("choose", button=True)
async def choose(ctx: Context, option: int) -> None:
    """If the action then asks something else, the new card stores this very tap: answers add up, link by link."""
    card = ctx.clicked(ConfirmCard)
    expect(0 <= option < len(card.options))
    key, label = card.options[option]
    ctx.chosen.append((card.question, key))
    await _run_again(ctx, card, term("which-done", option=label))


async def _run_again(ctx: Context, card: ConfirmCard, done: Phrase) -> None:
    """Run the action that asked, as if from the message where it began."""
    expect(card.pending)
    ctx.work.put(replace(card, done=True))
    ctx.click = card.click
    if card.click:
        await ctx.work.fetch("card", card.click.card)
    call = ACTIONS[card.verb].parse(card.args, card.kwargs)
    try:
        await call.run(ctx)
    except (Stale, Unconfirmed) as stop:
        if isinstance(stop, Unconfirmed) and (stop.options or card.question not in ctx.confirmed):
            raise  # a further question, and not this one in other words
        ctx.work.enter(ctx.work.state)
        ctx.journal.story.clear()
        ctx.out.shown.clear()
        ctx.out.redrawn = Note(term("confirm-too-late"), given_back(call))
    ctx.out.redrawn = ctx.out.redrawn or _outcome(ctx, card, done)
    ctx.click = Click(card.id)


def _outcome(ctx: Context, card: ConfirmCard, done: Phrase) -> object:
    """What takes the question's place. A secret action that shows nothing else is told here."""
    if card.click and card.click.message is None:
        return clicked_view(ctx)
    untold = card.options and ctx.journal.confidant is not None and not ctx.out.shown
    return Notice() if untold else Note(done)


def ask(ctx: Context, call: Call, asked: Unconfirmed) -> None:
    card = ConfirmCard(
        id=ctx.work.number,
        author=ctx.user,
        question=asked.question,
        verb=call.action.verb,
        args=to_jsonable_python(call.args),
        kwargs=to_jsonable_python(call.kwargs),
        options=list(asked.options.items()),
        click=ctx.click,
    )
    ctx.open(card_for(asked, card), private=True)
    if call.action.verb in _ANSWERS:
        ctx.out.shown.clear()
        ctx.out.redrawn = CardView(card.id, 0)


@singledispatch
def card_for(asked: Unconfirmed, card: ConfirmCard) -> ConfirmCard:
    """A kind of question that takes more than a tap registers its own card."""
    return card
