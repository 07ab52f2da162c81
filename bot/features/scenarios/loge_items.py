"""An item of the Loge, with its NPC if it is a person, as the values that a file holds."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.core.context import Context
from bot.features.dossier import items
from bot.model.cast import Npc
from bot.model.items import Item, ItemKind, Origin
from bot.model.pictures import Picture
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon


class Values(NamedTuple):
    """A stored fingerprint follows their order, so a new one goes last."""

    kind: ItemKind
    title: str
    players: str = ""
    orators: str = ""
    foes: str = ""
    level: NpcLevel | None = None
    weapon: Weapon | None = None
    sang: int | None = None


@dataclass(frozen=True, slots=True)
class LogeItem:
    item: Item  # its id is 0 for an NPC who has none
    npc: Npc | None = None

    @property
    def origin(self) -> Origin | None:
        return self.item.origin

    @property
    def values(self) -> Values:
        item, npc = self.item, self.npc
        texts = item.players.text, item.orators.text
        if npc:
            return Values(ItemKind.PERSON, npc.name, *texts, "", npc.level, npc.weapon, npc.sang)
        return Values(
            item.category, item.title.words if item.title else "", *texts, item.foes.words if item.foes else ""
        )

    @property
    def players_pictures(self) -> tuple[Picture, ...]:
        """A person's first is their portrait."""
        return tuple(filter(None, [self.npc.image if self.npc else None, *self.item.players.pictures]))


async def everything(ctx: Context) -> list[LogeItem]:
    """Newest first. A person's texts stay stored when their NPC is removed, and count for nothing."""
    npcs = {each.item: each for each in ctx.cast.values()}
    found = [
        LogeItem(each, npcs.get(each.id))
        async for each in items.every(ctx)
        if each.category is not ItemKind.PERSON or each.id in npcs
    ]
    written = {each.npc.id for each in found if each.npc}
    blank = Item(id=0, author=ctx.user, category=ItemKind.PERSON)
    return found + [LogeItem(blank, each) for each in ctx.cast.values() if each.id not in written]
