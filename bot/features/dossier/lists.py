"""A reader's documents, a page at a time and newest first."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from bot.core.context import Context
from bot.db.play.shelves import NEWEST, Filed, Shelves
from bot.features.cast import npcs
from bot.features.story import secret_notes
from bot.features.story.records import SECRET_SHELF, WRITTEN_SHELF, given_shelf
from bot.model.items import ItemKind, shelf_of
from bot.model.records import recency

from . import documents
from .documents import Document, Ref


class Page(NamedTuple):
    documents: list[Document]
    next: int | None  # what the following page is below, if there is one


async def page(ctx: Context, category: ItemKind, size: int, below: int = NEWEST) -> Page:
    """One more is read, to know whether a page follows."""
    found: list[tuple[int, Document]] = []
    async for chunk in _candidates(ctx, category, size + 1, below):
        order = {Ref(each.kind, each.id): each.recency for each in chunk}
        found += [(order[each.ref], each) for each in await documents.readable(ctx, list(order)) if each.ref in order]
        if len(found) > size:
            return Page([each for _, each in found[:size]], found[size - 1][0])
    return Page([each for _, each in found], None)


async def left_to_reveal(ctx: Context, size: int) -> list[Document]:
    """For an Orator: the newest of this scenario's items that were neither given nor fought, and of secret notes."""
    if not ctx.reads_secrets:
        return []
    shelves = Shelves(ctx.work.archive)
    ends = await ctx.work.archive.milestones_with(["entry-scenario-end"], 0) if ctx.loge.scenarios else []
    began = recency(max((number for number, _ in ends), default=0))
    notes = [each for each in await shelves.newest([SECRET_SHELF], NEWEST, size) if each.recency > began]
    filed = sorted([*await shelves.unlinked("item", ctx.loge.scenarios, "card", NEWEST, size), *notes], reverse=True)
    found = await documents.readable(ctx, [Ref(each.kind, each.id) for each in filed])
    return [each for each in found if not each.note or secret_notes.is_prepared(ctx, each.note)][:size]


async def _candidates(ctx: Context, category: ItemKind, size: int, below: int) -> AsyncIterator[list[Filed]]:
    """Some may be secret from the reader."""
    async for chunk in Shelves(ctx.work.archive).every(_shelves(ctx, category), size, below):
        yield chunk
    people = [each for each in _people(ctx) if each.recency < below] if category is ItemKind.PERSON else []
    for start in range(0, len(people), size):
        yield people[start : start + size]


def _shelves(ctx: Context, category: ItemKind) -> list[str]:
    written = [WRITTEN_SHELF, SECRET_SHELF] if category is ItemKind.NOTE else []
    if not ctx.reads_secrets:
        return [given_shelf(category), *written]
    return [] if category is ItemKind.PERSON else [shelf_of(category), *written]


def _people(ctx: Context) -> list[Filed]:
    """For a player they follow the notes, by name: the order in which they were prepared is the Orator's."""
    if ctx.reads_secrets:
        return sorted((Filed(recency(each), "npc", each) for each in ctx.cast), reverse=True)
    return [Filed(-place, "npc", each.id) for place, each in enumerate(npcs.known(ctx).values(), 1)]
