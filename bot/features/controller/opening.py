"""Opening one's sheet, and showing it to the table."""

from dataclasses import dataclass

from bot.core.actions import query
from bot.core.context import Context
from bot.core.secrets import visibility
from bot.core.table import roster, stories
from bot.core.views import Option, Pick
from bot.features.evolution import evolution
from bot.features.sheets import characters
from bot.features.sheets.characters import SheetView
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
