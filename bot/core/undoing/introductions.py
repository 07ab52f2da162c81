"""An NPC is known by his first appearance in a place, so that one stands as long as a later one does."""

from dataclasses import replace

from bot.core.context import Context
from bot.core.secrets import portraits, visibility
from bot.db.play.archive import SEARCHED
from bot.model.cast import Npc
from bot.model.items import ItemKind
from bot.model.journal import Change, Entry
from bot.model.people import Who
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


def changed_by(ctx: Context, *entries: Entry) -> list[Npc]:
    """As they are before these are put back."""
    changed = {each.id for entry in entries for each in entry.changes if each.kind == "npc"}
    return [ctx.cast[each] for each in sorted(changed) if each in ctx.cast]


async def check_changes(ctx: Context, entry: Entry, npcs: list[Npc]) -> None:
    """Once it is put back: no note has lost the item that it gives of them, and no portrait comes back unasked."""
    changes = [(each, ctx.cast[each.id]) for each in npcs if each.id in ctx.cast]
    for before, after in changes:
        if before.item != after.item and (notes := await portraits.notes_on(ctx, before)):
            raise RuleError("undo-npc-still-given", who=after.who, number=str(max(each.id for each in notes)))
    unseen = {each.id: each for each in _known_again(ctx, changes) if await _repainted(ctx, each, entry.number)}
    changes = [each for each in changes if each[1].id not in unseen]
    changes += [(replace(each, image=None, portrait=""), each) for each in unseen.values()]
    await portraits.confirm(ctx, changes, number=str(entry.number))


def _known_again(ctx: Context, changes: list[tuple[Npc, Npc]]) -> list[Npc]:
    """By an appearance or a note that is back."""
    absent = (key for key, before in ctx.work.originals.items() if not (before and before.filing))
    given = {getattr(note, "source", 0) for key in absent if (note := ctx.work.get(*key)) and note.filing} - {0}
    back = [after for before, after in changes if any(each not in before.appearances for each in after.appearances)]
    return [each for each in (*back, *(each for each in ctx.cast.values() if each.item in given)) if each.picture]


async def _repainted(ctx: Context, npc: Npc, since: int) -> bool:
    """What is too old to be searched may have been."""
    async for later in ctx.work.archive.later_actions(since, [Change("npc", npc.id, [], None, None)]):
        if any(each[:2] == ("npc", npc.id) and each.path[:1] in (["image"], ["portrait"]) for each in later.changes):
            return True
    return since < ctx.work.number - SEARCHED


async def require_last(ctx: Context, entry: Entry, npcs: list[Npc]) -> None:
    """Once it is put back: nothing has since shown there those who are now unknown."""
    met = (each for each in npcs if each.has_appeared_at(entry.venue))
    if not (introduced := [e for e in met if e.id not in ctx.cast or not ctx.cast[e.id].has_appeared_at(entry.venue)]):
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
    """Once it is redone: what made known there the NPCs of a line or a fight stands too, as does a note's item."""
    card, named = ctx.work.get("card", action.number), [e for e in ctx.cast.values() if e.named_at <= action.number]
    if action.story[0].get("term") in (SAID, FIGHT_START):
        is_known = all(each.has_appeared_at(action.venue) for each in _shown(action, card, named))
    else:
        note = documents.dump(card) if card else {}
        is_person = note.get("source") and note.get("category") == ItemKind.PERSON.value and "title" in note
        is_known = not (is_person and any(each.name == note["title"]["words"] and not each.item for each in named))
    require(is_known, "redo-npc-unknown", number=str(action.number))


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
