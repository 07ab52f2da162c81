"""Opening one's sheet, and showing it to the table."""

from dataclasses import dataclass

from bot.game.shared import roster, stories, visibility
from bot.game.shared.actions import query
from bot.game.shared.context import Context
from bot.game.shared.views import Option, Pick
from bot.game.sheets import characters, evolution
from bot.game.sheets.characters import SheetView
from bot.model.magister import Magister
from bot.model.phrases import term


@dataclass(frozen=True, slots=True)
class PublicSheet:
    magister: Magister


def view(ctx: Context, character: int) -> SheetView:
    magister = roster.played(ctx, character)
    return SheetView(magister, visibility.sees_secrets(ctx, magister))


@query("my-sheet", button=True)
def my_sheet(ctx: Context) -> None:
    """An Orator who has none is offered everyone's."""
    if ctx.is_orator and not roster.active(ctx, ctx.user) and (everyone := roster.living(ctx)):
        options = [Option(stories.plain(each.who), characters.turn_page.verb, (each.id, 0)) for each in everyone]
        ctx.out.show_private(Pick(0, term("pick-character"), options))
    else:
        ctx.out.show_private(view(ctx, roster.acting(ctx).id))


@query("other-sheet", button=True)
def other_sheet(ctx: Context, character: int) -> None:
    ctx.require_private_click()
    ctx.display(view(ctx, character))


@query("show-table", button=True)
def show_table(ctx: Context, character: int) -> None:
    ctx.out.show(PublicSheet(roster.require_owner(ctx, roster.present(ctx, character))))


@query("sheet-evolve", button=True)
def evolve(ctx: Context, character: int) -> None:
    evolution.browse(roster.present(ctx, character).sheet.name).run_now(ctx)
