"""The picture of whoever a card is about."""

from bot.features.cast import npcs
from bot.model.cards import Card
from bot.model.cast import Face, Npc
from bot.model.people import Who
from bot.model.pictures import Picture
from bot.ui.drawing.renderer import Renderer


def portrait(renderer: Renderer, card: Card, who: Who, since: int = 0) -> Picture | str:
    """For a post's thumbnail. ``since`` is that of the ``Face`` that the card was posted with, if it says."""
    if magister := renderer.ctx.magisters.get(who.id):
        return magister.portrait
    npc = npcs.record_of(renderer.ctx, card, who)
    if not npc:
        return ""
    is_new = card.number >= renderer.ctx.work.number
    face = (is_new and npcs.face_here(renderer.ctx, npc)) or _wherever(npc, card, since or card.number)
    return face.picture if face else ""


def _wherever(npc: Npc, card: Card, since: int) -> Face | None:
    """An older card does not say where it is: if places know him by different faces, it takes no secret one."""
    if len({(each.face or npc.face()).picture for each in npc.appearances}) < 2 and not npc.may_be_forgotten:
        return npc.last_face(npc.appearances)
    own = [each for each in npc.appearances if each.entry == card.number or (each.face and each.face.since == since)]
    return npc.last_face(own or (each for each in npc.appearances if not each.private_in))
