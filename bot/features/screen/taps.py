"""The screen's controls that need no form. Each carries what it showed, and does nothing if play has moved on."""

from bot.core.actions import Call, change, query
from bot.core.context import Context
from bot.core.table import roster, stories
from bot.core.undoing import undo, undo_rights
from bot.core.views import Option, Pick
from bot.features.board import waiting
from bot.features.campaign import seances
from bot.features.combat.fights import current, opening
from bot.features.sheets import characters
from bot.model.phrases import term
from ordo_rules.errors import require

from . import screen
from .screen import Screen

EVERY_CARD = 0


@change("screen-seance", button=True)
async def start_seance(ctx: Context, previous: int) -> None:
    screen.require_screen(ctx)
    await _run_if(ctx, ctx.loge.seance_number == previous and not screen.in_seance(ctx), seances.start())


@change("screen-undo", button=True)
async def undo_entry(ctx: Context, number: int) -> None:
    screen.require_screen(ctx)
    latest = await undo_rights.latest(ctx)
    await _run_if(ctx, latest is not None and latest.number == number, undo.undo())


@query("screen-fight", button=True)
async def ask_foes(ctx: Context) -> None:
    """With no foes, ``/fight start`` only opens its form."""
    screen.require_screen(ctx)
    await screen.as_command(ctx, opening.start())


@change("screen-fight-end", button=True)
async def end_fight(ctx: Context, fight_id: int) -> None:
    screen.require_screen(ctx)
    fight = current.here(ctx)
    await _run_if(ctx, fight is not None and fight.id == fight_id, opening.end())


@query("screen-sheets", button=True)
def choose_sheet(ctx: Context) -> None:
    screen.require_screen(ctx)
    require(everyone := roster.living(ctx), "nobody-here")
    options = [Option(stories.plain(each.who), characters.turn_to.verb, (each.id,)) for each in everyone]
    ctx.out.show_private(Pick(0, term("pick-character"), options))


@query("screen-waiting", button=True)
async def reach_card(ctx: Context, card_id: int) -> None:
    screen.require_screen(ctx)
    cards = await waiting.within_reach(ctx)
    if card_id == EVERY_CARD:
        ctx.out.show_private(waiting.Waiting(cards))
    else:
        await waiting.reach(ctx, [each for each in cards if each.id == card_id])
    # While an aside's card is played in private, a screen would be drawn as that place's.
    ctx.display(waiting.Waiting(cards) if ctx.actor.rights.aside else Screen())


async def _run_if(ctx: Context, still_true: bool, call: Call) -> None:
    if still_true:
        await screen.run(ctx, call)
    else:
        ctx.display(Screen(term("screen-moved-on")))
