"""Any action may give a patient back all that first aid could."""

from bot.core.context import Context
from bot.core.hooks import Hooks, every_action

from . import aid


@every_action
class Vitals(Hooks):
    def before_entry(self, ctx: Context) -> None:
        changed = [ctx.magisters.get(key) for kind, key in ctx.work.originals if kind == "character"]
        if not ctx.work.undone and (well := [each for each in changed if each and not each.sheet.vitals.restorable]):
            aid.close_all(ctx, well)
