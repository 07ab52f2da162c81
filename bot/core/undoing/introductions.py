"""An NPC is known by his first appearance in a place, so that one stands as long as a later one does."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.db.play.archive import SEARCHED
from bot.model.cast import Npc
from bot.model.journal import Entry
from bot.model.people import Who
from bot.model.places.sight import Venue
from bot.model.records import Record
from bot.model.storing import documents
from bot.model.storing.visiting import Visitor
from bot.model.story import FIGHT_START, SAID, Milestone
from ordo_rules.errors import RuleError, require

from . import undo_stories

_CHUNK = 200  # entries


class _Names(Visitor):
    """Those of the NPCs that it meets."""

    def __init__(self) -> None:
        super().__init__()
        self.names: set[str] = set()

    def who(self, who: Who) -> Who:
        if not (who.id or who.user):
            self.names.add(who.name)
        return who


def met_in(ctx: Context, entry: Entry) -> list[Npc]:
    """Before it is put back: those whom it changed, and who are known where it took place."""
    changed = filter(None, map(ctx.cast.get, {each.id for each in entry.changes if each.kind == "npc"}))
    return [each for each in changed if each.face_at(entry.venue)]


async def require_last(ctx: Context, entry: Entry, met: list[Npc]) -> None:
    """Once it is put back: nothing has since shown there those who are now unknown, or a portrait that now is."""
    if not (introduced := [each for each in met if _is_lost(each, ctx.cast.get(each.id), entry.venue)]):
        return
    since = visibility.anywhere(entry.number + 1, ctx.work.number)
    recent = max(since.first, ctx.work.number - SEARCHED)  # further back, only the story and the lines are read
    for selection in (replace(since, first=recent), replace(since, last=recent - 1, milestone=Milestone.SPOKEN)):
        async for chunk in ctx.work.archive.chunks(selection, _CHUNK, newest=True):
            standing = [each for each in chunk if each.venue == entry.venue and _stands(ctx, each)]
            cards = await ctx.work.archive.records("card", [each.number for each in standing]) if standing else {}
            for later in standing:
                for npc in _shown(later, cards.get(later.number), introduced):
                    action = undo_stories.told(ctx, later)
                    raise RuleError("undo-npc-still-shown", who=npc.who, number=str(later.number), action=action)


def require_known(ctx: Context, action: Entry) -> None:
    """Once a line or a fight is redone: what made its NPCs and its portrait known there stands too."""
    if action.story[0].get("term") in (SAID, FIGHT_START):
        card = ctx.work.get("card", action.number)
        for npc in _shown(action, card, [each for each in ctx.cast.values() if each.named_at <= action.number]):
            face = npc.face_at(action.venue)
            require(face and face.since >= getattr(card, "face", 0), "redo-npc-unknown", number=str(action.number))


def _is_lost(before: Npc, after: Npc | None, venue: Venue) -> bool:
    had, has = before.face_at(venue), after.face_at(venue) if after else None
    return not has or bool(had and had.picture and had.since > has.since)


def _stands(ctx: Context, entry: Entry) -> bool:
    is_undone = entry.undone_by or ctx.work.undone.get(entry.number)
    return visibility.is_open(entry) and not (is_undone or undo_stories.subject(entry))


def _shown(entry: Entry, made: Record | None, npcs: list[Npc]) -> list[Npc]:
    """Those whom it names, or whom the card that it ``made`` describes. A name that another spoke under is not his."""
    card = documents.dump(made) if made else {}
    if "behind" in card:
        return []
    (visitor := _Names()).phrase(entry.story)
    described = (card["source"], card["title"]["words"]) if card.get("source") and "title" in card else None
    return [each for each in npcs if each.name in visitor.names or (each.item, each.name) == described]
