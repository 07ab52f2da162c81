"""Any action may change the past that a closing card tells."""

from bot.core.context import Context
from bot.core.hooks import Hooks, every_action

from . import closing_cards


@every_action
class Story(Hooks):
    async def outdated_cards(self, ctx: Context) -> set[int]:
        return await closing_cards.outdated(ctx)
