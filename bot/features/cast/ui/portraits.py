"""The picture of whoever a card is about."""

from bot.features.cast import npcs
from bot.model.cards import Card
from bot.model.people import Who
from bot.model.pictures import Picture
from bot.ui.drawing.renderer import Renderer


def portrait(renderer: Renderer, card: Card, who: Who) -> Picture | str:
    """For a post's thumbnail."""
    if magister := renderer.ctx.magisters.get(who.id):
        return magister.portrait
    npc = npcs.record_of(renderer.ctx, card, who)
    return npc.picture if npc and npc.appearances else ""
