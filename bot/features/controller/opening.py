"""Turning to another sheet, and showing one to the table."""

from dataclasses import dataclass

from bot.core.actions import query
from bot.core.context import Context
from bot.core.panels import PublicPanel
from bot.core.table import roster
from bot.db.play.messages import Kind
from bot.features.sheets import characters
from bot.model.magister import Magister


@dataclass(frozen=True, slots=True)
class PublicSheet(PublicPanel):
    KIND = Kind.SHEET

    magister: Magister

    @property
    def shown_id(self) -> int:
        return self.magister.id

    @classmethod
    async def now(cls, ctx: Context, shown_id: int) -> "PublicSheet | None":
        return cls(ctx.magisters[shown_id]) if shown_id in ctx.magisters else None


@query("other-sheet", button=True)
def other_sheet(ctx: Context, character: int) -> None:
    ctx.require_private_click()
    ctx.display(characters.view(ctx, character))


@query("show-table", button=True)
def show_table(ctx: Context, character: int) -> None:
    ctx.out.show(PublicSheet(roster.require_owner(ctx, roster.present(ctx, character))))
