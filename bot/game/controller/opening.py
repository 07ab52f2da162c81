"""Ma feuille: the way to one's sheet from a public message."""

from bot.game.shared import roster, visibility
from bot.game.shared.actions import query
from bot.game.shared.context import Context
from bot.game.sheets.characters import SheetView


@query("my-sheet", button=True)
def my_sheet(ctx: Context) -> None:
    magister = roster.acting(ctx)
    ctx.out.show_private(SheetView(magister, visibility.sees_secrets(ctx, magister)))
