"""``/magister``, and Ma feuille."""

from dataclasses import dataclass

from bot.core.actions import query
from bot.core.context import Context
from bot.core.table import roster
from bot.features.screen import screen
from bot.features.sheets import characters
from bot.features.sheets.drafting import drafts


@dataclass(frozen=True, slots=True)
class WhichRole:
    pass


@query("magister", button=True)
def magister(ctx: Context) -> None:
    """One's sheet, or else creation."""
    if own := roster.own(ctx):
        ctx.out.show_private(characters.view(ctx, own.id))
    else:
        ctx.require_lock()
        drafts.create_another().run_now(ctx)


@query("my-sheet", button=True)
def my_sheet(ctx: Context) -> None:
    """A manager who only stands in for the Orator may be here to lead, or to play."""
    if ctx.user in ctx.loge.orators or (ctx.reads_secrets and ctx.loge.orators):
        screen.show().run_now(ctx)
    elif ctx.reads_secrets:
        ctx.out.show_private(WhichRole())
    else:
        magister().run_now(ctx)
