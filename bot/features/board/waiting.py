"""Every card that waits, wherever it was opened, for an Orator alone."""

from dataclasses import dataclass

from bot.core import pending
from bot.core.actions import query
from bot.core.context import Context
from bot.core.secrets import asides, visibility
from bot.core.views import CardView
from bot.model.cards import Card
from bot.model.phrases import term
from ordo_rules.errors import require

PAGE = 10


@dataclass(frozen=True, slots=True)
class Waiting:
    cards: list[Card]
    page: int = 0


@query("waiting", button=True)
async def show(ctx: Context, page: int, card_id: int = 0) -> None:
    """A page of them, and the one that was picked on it."""
    ctx.require_orator()
    ctx.require_private_click()
    cards = await within_reach(ctx)
    if card_id:
        await reach(ctx, [each for each in cards if each.id == card_id])
    ctx.display(Waiting(cards, page))


async def within_reach(ctx: Context) -> list[Card]:
    """A manager who stands in, but plays a Magister, has only those of the places that they can see."""
    cards = pending.waiting_cards(ctx)
    return cards if ctx.reads_secrets else await visibility.seen(ctx, cards)


async def reach(ctx: Context, picked: list[Card]) -> None:
    require(picked, "nothing-awaited")
    (card,) = picked
    question = term("aside-question", what=term(f"card-{card.KIND}"), number=str(card.number))
    ways = {"private": term("button-aside-private"), "public": term("button-aside-public")}
    private = not await visibility.fitting_here(ctx, picked) and ctx.choose(question, ways) == "private"
    if private:
        await asides.enter(ctx, card.id)
    ctx.out.show(CardView(card.id), private=private)
