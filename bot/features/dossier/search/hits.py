"""Of the records that match, those that the reader may know. Whatever is dropped here leaves no trace in a result."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from bot.core.context import Context
from bot.core.secrets import visibility
from bot.db.play.matching import Chunks
from bot.db.play.shelves import NEWEST
from bot.features.dossier import documents
from bot.features.dossier.documents import Document, Ref
from bot.features.speech.records import SPOKEN_SHELF, LineCard
from bot.features.story.records import SECRET_SHELF, SUMMARY_SHELF, WRITTEN_SHELF, RecapCard, given_shelf
from bot.model.cast import Npc
from bot.model.items import ItemKind, shelf_of
from bot.model.records import Record, Searched

Told = LineCard | RecapCard
"""What a search finds beside the dossier."""

_NOTES = [SECRET_SHELF, WRITTEN_SHELF]
_PREPARED, _GIVEN = [shelf_of(each) for each in ItemKind], [given_shelf(each) for each in ItemKind]


@dataclass(frozen=True, slots=True, eq=False)
class Hit:
    ref: Ref
    found: Document | Told  # what it opens
    words: Searched  # what it was found by: for an Orator, that may be what players were given of it
    recency: int

    @property
    def title(self) -> str:
        return self.found.title if isinstance(self.found, Document) else ""

    @property
    def quotable(self) -> Sequence[str]:
        """A line is also found by its speaker's name, which is no part of what was said."""
        return (self.found.text.words,) if isinstance(self.found, LineCard) else self.words.texts


def shelves(ctx: Context) -> list[str]:
    """They only spare the reading of what ``known`` would drop."""
    return [*_NOTES, *_GIVEN, SUMMARY_SHELF, SPOKEN_SHELF, *(_PREPARED if ctx.reads_secrets else [])]


def titled_shelves(ctx: Context) -> list[str]:
    return [*_NOTES, *(_PREPARED if ctx.reads_secrets else _GIVEN)]


async def first(ctx: Context, chunks: Chunks, most: int, key: Callable[[Hit], object]) -> list[Hit]:
    """So many exactly, wherever the chunks end. Each has another ``key``, and one that has none is passed over."""
    found: dict[object, Hit] = {}
    async for chunk in chunks:
        for hit in await known(ctx, chunk):
            if name := key(hit):
                found.setdefault(name, hit)
            if len(found) == most:
                return list(found.values())
    return list(found.values())


async def in_chunks(records: Sequence[Record], size: int) -> Chunks:
    for start in range(0, len(records), size):
        yield list(records[start : start + size])


async def known(ctx: Context, records: Sequence[Record]) -> list[Hit]:
    """In that order."""
    if not records:
        return []
    filed = await documents.among(ctx, records)
    heard = {each.id for each in await _heard(ctx, records)}
    hits = []
    for record in records:
        ref, recency = Ref.of(record), filing.recency if (filing := record.filing) else NEWEST
        if document := filed.get(ref):
            hits.append(Hit(document.ref, document, record.searched or _of_person(ctx, document), recency))
        elif isinstance(record, Told) and record.id in heard:
            hits.append(Hit(ref, record, record.searched, recency))
    return hits


def open_words(ctx: Context, npc: Npc) -> Searched:
    """Those of his own record that the actor may read, once they know him."""
    return Searched(npc.name, (npc.note.words,) if npc.note and ctx.reads_secrets else ())


def _of_person(ctx: Context, document: Document) -> Searched:
    own = open_words(ctx, document.npc).texts if document.npc else ()
    return Searched(document.title, (*(document.item.searched.texts if document.item else ()), *own))


async def _heard(ctx: Context, records: Iterable[Record]) -> Sequence[Record]:
    """As in the journal: what was said where the actor can see, and their own words."""
    told = [each for each in records if isinstance(each, Told) and each.filing and not each.cancelled]
    if ctx.reads_secrets:
        return told
    return [*await visibility.seen(ctx, told), *(each for each in told if each.author == ctx.user)]
