"""The picture of whoever a card is about."""

from bot.features.cast import npcs
from bot.model.people import Who
from bot.ui.drawing.renderer import Renderer


def portrait(renderer: Renderer, who: Who) -> str:
    """For a post's thumbnail."""
    if magister := renderer.ctx.magisters.get(who.id):
        return magister.sheet.portrait
    npc = npcs.record_of(renderer.ctx, who)
    return npc.portrait if npc and npc.appearances else ""
