"""``/scenario export``: one scenario as it was prepared, with nothing written by or to a player."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, replace

from bot.core.actions import query
from bot.core.context import Context
from bot.core.reading import prose
from bot.db.play.shelves import Shelves
from bot.features.story.records import SECRET_SHELF, TABLE_SEAT, WRITTEN_SHELF, NoteCard
from bot.i18n import text
from bot.model.items import Item
from bot.model.phrases import term
from bot.model.pictures import Picture
from bot.model.values import entry_number
from bot.pictures.packing import FOLDER
from ordo_rules.names import fold

from . import loge_items, merging
from .loge_items import LogeItem, Values
from .reading import Entry, Figures, Part, Parts

_MOST_OFFERED = 20  # scenarios, the latest first
_CHUNK = 50
_FROM_ITS_TEXT = 50  # characters of a title


@dataclass(frozen=True, slots=True)
class ScenarioExport:
    title: str
    entries: Sequence[Entry]  # with none, a model is given
    files: frozenset[str] = frozenset()  # of its pictures


@query("scenario-export")
async def export(ctx: Context) -> None:
    ctx.require_secrets()
    everything = [*await loge_items.everything(ctx), *[each async for each in _secret_notes(ctx)]]
    prepared = [each for each in everything if not each.npc or each.npc.prepared or each.item.id]
    scenarios = _by_scenario(ctx, prepared, await _ends(ctx))
    title = next(iter(scenarios), "")
    if len(scenarios) > 1:
        options = {each: term("plain", text=each) for each in list(scenarios)[:_MOST_OFFERED]}
        title = ctx.choose(term("which-scenario"), options)
    chosen = sorted(scenarios.get(title, ()), key=lambda each: (entry_number(each.item.id), each.item.id))
    files = frozenset(
        picture.file for each in chosen for picture in (*each.players_pictures, *each.item.orators.pictures)
    )
    ctx.out.show_private(ScenarioExport(title, [_entry(ctx, each) for each in chosen], files))


async def exported_notes(ctx: Context) -> set[Values]:
    entries = [_entry(ctx, each) async for each in _secret_notes(ctx)]
    return {merging.values_of(each, each.parts) for each in entries}


async def _ends(ctx: Context) -> list[int]:
    """The entries that ended a scenario, oldest first."""
    return sorted(number for number, _ in await ctx.work.archive.milestones_with(["entry-scenario-end"], 0))


async def _secret_notes(ctx: Context) -> AsyncIterator[LogeItem]:
    """Those that an Orator prepared for the whole table, even if they were revealed since."""
    archive, ends = ctx.work.archive, await _ends(ctx)
    authors = {ctx.user, *ctx.loge.orators, *ctx.loge.keepers}
    async for chunk in Shelves(archive).every([SECRET_SHELF, WRITTEN_SHELF], _CHUNK):
        for card in (await archive.records("card", [each.id for each in chunk])).values():
            if isinstance(card, NoteCard) and card.author in authors and await _was_prepared(ctx, card):
                item = Item(id=card.id, author=card.author, category=card.category, title=card.title, players=card.body)
                yield LogeItem(replace(item, scenario=bisect_left(ends, card.number)))


async def _was_prepared(ctx: Context, card: NoteCard) -> bool:
    """Once the table has a note, only the entry that wrote it tells whom it was first for."""
    if card.to or card.source or card.cancelled or card.of_a_player:
        return False
    if TABLE_SEAT not in card.given:
        return card.secret
    entry = await ctx.work.archive.entry(card.number)
    written = (each.after for each in (entry.changes if entry else ()) if each[:3] == ("card", card.id, []))
    return any(each and each.get("secret") and not each.get("to") for each in written)


def _by_scenario(ctx: Context, everything: list[LogeItem], ends: list[int]) -> dict[str, list[LogeItem]]:
    """The latest first. What was made by hand goes with the files that were in play then."""
    found: defaultdict[str, list[LogeItem]] = defaultdict(list)
    in_play: defaultdict[int, dict[str, None]] = defaultdict(dict)
    for each in everything:
        if each.origin:
            for title in (*each.origin.others, each.origin.scenario):
                found[title].append(each)
            in_play[each.item.scenario][each.origin.scenario] = None
            if not each.npc:  # it was in play at its first import too, whereas a person may be older than their file
                in_play[bisect_left(ends, entry_number(each.item.id))][each.origin.scenario] = None
    for each in everything:
        if not each.origin:
            ended = each.item.scenario if each.item.id else bisect_left(ends, _made_at(each))
            for title in in_play.get(ended) or [_numbered(ctx, ended)]:
                found[title].append(each)
    bare = [each for each in everything if not each.item.id]
    for held in found.values():
        held += _foes_among(bare, held)
    return dict(sorted(found.items(), key=lambda each: -max(map(_made_at, each[1]))))


def _made_at(each: LogeItem) -> int:
    return entry_number(each.item.id or (each.npc.id if each.npc else 0))


def _foes_among(npcs: list[LogeItem], held: list[LogeItem]) -> list[LogeItem]:
    """Those that a scenario lacks, though a fight of it names them, if only by a surname."""
    named = {word for each in held for word in _words(each.values.foes)}
    own = {each.npc.id for each in held if each.npc}
    others = ((each, each.npc) for each in npcs if each.npc and each.npc.id not in own)
    return [each for each, npc in others if named.intersection(_words(npc.name)[-1:])]


def _words(typed: str) -> list[str]:
    return [fold(each) for each in re.findall(r"[^\W\d]+", typed)]


def _numbered(ctx: Context, ended: int) -> str:
    return text(ctx.language, "scenario-numbered", number=str(ended + 1))


def _entry(ctx: Context, each: LogeItem) -> Entry:
    values, npc = each.values, each.npc
    beside = [npc.note.words if npc.note else "", npc.portrait] if npc else []
    orators = "\n\n".join(filter(None, [values.orators, *(one for one in beside if one not in values.orators)]))
    parts = Parts(
        Part(values.players, _paths(each, each.players_pictures, for_players=True)),
        Part(orators, _paths(each, each.item.orators.pictures, for_players=False)),
    )
    opening = " ".join(prose.plain("" if values.title else values.players).split())
    title = values.title or opening[:_FROM_ITS_TEXT] + "…" * (len(opening) > _FROM_ITS_TEXT)
    figures = Figures(values.level, values.weapon, values.sang)
    return Entry(values.kind, title or text(ctx.language, "scenario-untitled"), parts, None, figures, values.foes)


def _paths(each: LogeItem, pictures: tuple[Picture, ...], *, for_players: bool) -> tuple[str, ...]:
    """One that never came keeps its name, for a zip to bring it."""
    named = each.origin.pictures if each.origin else ()
    awaited = (one.name for one in named if not one.file and one.for_players is for_players)
    return (*(FOLDER + picture.file for picture in pictures), *awaited)
