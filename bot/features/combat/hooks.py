"""Any action may be what a fight waited for, or may bury its buttons."""

from bot.core.context import Context
from bot.core.hooks import Hooks, every_action

from .fights import aftermath


@every_action
class Combat(Hooks):
    def before_entry(self, ctx: Context) -> None:
        aftermath.move_on(ctx)

    def before_answer(self, ctx: Context) -> None:
        if not ctx.actor.rights.aside:
            aftermath.keep_last(ctx)
