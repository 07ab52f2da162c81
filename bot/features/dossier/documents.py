"""What the dossier holds for a reader: items, NPCs and notes, in one form. Nothing else decides what is in it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.core.context import Context
from bot.core.secrets import places
from bot.db.play.shelves import Shelves
from bot.features.story import readers
from bot.features.story.records import NoteCard
from bot.model.cast import Npc
from bot.model.items import Item, ItemKind, Part
from bot.model.pictures import Picture
from bot.model.places.sight import Sight
from bot.model.records import Record, kind_of
from ordo_rules.errors import RuleError

_REF = re.compile(r"(item|card|npc)-([0-9]{1,17})")


class Ref(NamedTuple):
    kind: str  # of record
    id: int

    def __str__(self) -> str:
        return f"{self.kind}-{self.id}"

    @classmethod
    def of(cls, record: Record) -> "Ref":
        return cls(kind_of(type(record)), record.id)

    @classmethod
    def read(cls, written: str) -> "Ref":
        if not (found := _REF.fullmatch(written)):
            raise RuleError("unknown-button")
        return cls(found[1], int(found[2]))


@dataclass(frozen=True, slots=True)
class Document:
    """As its reader may know it. Only an Orator's has an ``item``, and a player's ``npc`` is for name and portrait."""

    ref: Ref
    category: ItemKind
    title: str  # a note may have none
    players: Part = field(default_factory=Part)
    orators: Part = field(default_factory=Part)
    item: Item | None = None
    npc: Npc | None = None
    note: NoteCard | None = None
    portrait: Picture | str = ""  # for a player, that of a person whom they know, unless this note holds it


async def readable(ctx: Context, refs: Sequence[Ref]) -> list[Document]:
    """In that order, each once. An Orator has each item, and a player the latest that they were given of it."""
    found = await _by_ref(ctx, refs, await readers.fetched(ctx, _ids(refs, "card")))
    return list({found[each].ref: found[each] for each in refs if each in found}.values())


async def among(ctx: Context, records: Sequence[Record]) -> dict[Ref, Document]:
    """The same for records that are already read: what each stands for, if anything."""
    return await _by_ref(ctx, [Ref.of(each) for each in records], records)


async def _by_ref(ctx: Context, refs: Sequence[Ref], read: Sequence[Record]) -> dict[Ref, Document]:
    notes = [each for each in read if isinstance(each, NoteCard)]
    if ctx.reads_secrets:
        items = {each.id: each for each in read if isinstance(each, Item)}
        return await _for_orator(ctx, refs, await readers.known(ctx, notes), items)
    return await _for_player(ctx, refs, notes)


async def one(ctx: Context, ref: Ref) -> Document:
    """What is gone and what is secret are refused alike."""
    if not (found := await readable(ctx, [ref])):
        raise RuleError("not-in-dossier")
    return found[0]


async def given_of(ctx: Context, items: Sequence[int]) -> list[NoteCard]:
    """The notes that stand and that gave some of these items, whoever may read them."""
    linked = await Shelves(ctx.work.archive).linked_records("card", items) if items else []
    return [each for each in linked if isinstance(each, NoteCard)]


def of_item(item: Item | None, npc: Npc | None) -> Document:
    """For an Orator. A person is known by its NPC, who may have no item."""
    players, orators = (item.players, item.orators) if item else (Part(), Part())
    if npc:
        return Document(Ref("npc", npc.id), ItemKind.PERSON, npc.name, players, orators, item, npc)
    assert item
    return Document(Ref("item", item.id), item.category, item.title.words if item.title else "", players, orators, item)


def _of_note(note: NoteCard) -> Document:
    return Document(Ref("card", note.id), note.category, note.title.words if note.title else "", note.body, note=note)


async def _for_orator(
    ctx: Context, refs: Sequence[Ref], notes: list[NoteCard], read: dict[int, Item]
) -> dict[Ref, Document]:
    """A note that was given from an item stands for that item, while there is one, and a copy for its original."""
    npcs = [ctx.cast[each] for each in _ids(refs, "npc") if each in ctx.cast]
    wanted = {*_ids(refs, "item"), *(each.item for each in npcs), *(each.source for each in notes)} - {0, *read}
    stored = await ctx.work.archive.records("item", wanted) if wanted else {}
    items = read | {key: each for key, each in stored.items() if isinstance(each, Item)}
    people = {each.item: each for each in ctx.cast.values() if each.item in items}
    named = (each for each in items.values() if each.category is not ItemKind.PERSON or each.id in people)
    found = {Ref("item", each.id): of_item(each, people.get(each.id)) for each in named}
    found |= {Ref("npc", each.id): of_item(items.get(each.item), each) for each in npcs}
    originals = {each.content: each for each in await readers.fetched(ctx, _originals(notes))}
    for note in notes:
        found[Ref.of(note)] = found.get(Ref("item", note.source)) or _of_note(originals.get(note.content, note))
    return found


async def _for_player(ctx: Context, refs: Sequence[Ref], notes: list[NoteCard]) -> dict[Ref, Document]:
    """An NPC whom they have met is there by name and portrait, until a note under that name describes him."""
    sight = places.actors_sight(ctx)
    npcs = [npc for each in _ids(refs, "npc") if (npc := ctx.cast.get(each)) and npc.is_known(sight)]
    others = await readers.known(ctx, await _with_related(ctx, notes, npcs))
    own = {each.content for each in others if each.author == ctx.user and each.is_correctable}
    others = [each for each in others if each.author == ctx.user or each.content not in own]  # theirs has Corriger…
    asked = {each.id for each in notes}
    latest = (each for each in others if each.id in asked and is_latest(each, others))
    described = {(each.source, each.title.words) for each in others if each.title}
    met = (each for each in npcs if (each.item, each.name) not in described)
    people = {(each.item, each.name): each for each in ctx.cast.values() if each.item} if notes else {}
    found = [Document(Ref("npc", each.id), ItemKind.PERSON, each.name, npc=each) for each in met]
    for note in latest:
        document = _of_note(note)
        npc = people.get((note.source, document.title))
        found.append(replace(document, portrait=_portrait_beside(note, npc, sight)) if npc else document)
    return {each.ref: each for each in found}


def _portrait_beside(note: NoteCard, npc: Npc, sight: Sight) -> Picture | str:
    """A passage does not make him known."""
    is_held = npc.picture in (*note.pictures, note.portrait)
    return npc.picture if (note.version or npc.is_known(sight)) and not is_held else ""


async def _with_related(ctx: Context, notes: list[NoteCard], npcs: list[Npc]) -> list[NoteCard]:
    """These notes, and any that could stand in for one of them or of these NPCs."""
    sources = {*(each.source for each in notes if each.version), *(each.item for each in npcs)} - {0}
    found = {each.id: each for each in (*await readers.fetched(ctx, _originals(notes)), *notes)}
    latest = list(found.values())
    while latest := await readers.fetched(ctx, [key for each in latest for key in each.copies if key not in found]):
        found |= {each.id: each for each in latest}
    return list(({each.id: each for each in await given_of(ctx, list(sources))} | found).values())


def _originals(notes: list[NoteCard]) -> list[int]:
    return [each.original for each in notes if each.original]


def is_latest(note: NoteCard, known: Sequence[NoteCard]) -> bool:
    """It is in the dossier of someone who knows these notes."""
    return not any(_replaces(other, note) for other in known)


def _replaces(other: NoteCard, note: NoteCard) -> bool:
    if other.original and other.id > note.id and other.content == note.content:
        return True
    is_same_item = bool(note.version) and (other.source == note.source or other.gives_the_same(note))
    return is_same_item and (other.version, other.id) > (note.version, note.id)


def _ids(refs: Sequence[Ref], kind: str) -> list[int]:
    return [each.id for each in refs if each.kind == kind]
