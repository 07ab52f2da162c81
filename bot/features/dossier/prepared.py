"""An item in its Orator's hands: its pages, what revealing it would give, and who has been given it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core import edits
from bot.core.actions import query
from bot.core.context import Context
from bot.features.story import readers
from bot.features.story.records import NoteCard
from bot.model.cast import Npc
from bot.model.items import ItemKind, Part
from bot.model.journal import Entry
from bot.model.people import Text, Who
from bot.model.pictures import Picture
from bot.model.places.rooms import Room
from bot.model.places.sight import Venue
from ordo_rules.errors import require

from . import documents
from .browsing import ItemScreen
from .documents import Document, Ref

_TOGETHER = 2500  # characters, up to which both parts share a page


class Leaf(NamedTuple):
    """A page: which piece of each part it shows, if any."""

    players: int | None
    orators: int | None


@dataclass(frozen=True, slots=True)
class Prepared:
    document: Document
    given: list[NoteCard]

    @property
    def ref(self) -> str:
        return str(self.document.ref)

    @property
    def handout(self) -> Part:
        """Less what was erased with its author. A person's begins with the portrait."""
        players, npc = self.document.players, self.document.npc
        portrait = (npc.image,) if npc and npc.image else ()
        return Part(players.unerased().pieces, (*portrait, *players.pictures))

    @property
    def portrait_link(self) -> str:
        npc = self.document.npc
        return npc.portrait if npc and not npc.image else ""

    @property
    def pictures(self) -> tuple[Picture, ...]:
        return (*self.handout.pictures, *self.document.orators.pictures)

    @property
    def foes(self) -> str:
        item = self.document.item
        return item.foes.words if item and item.foes else ""

    @property
    def leaves(self) -> list[Leaf]:
        players, orators = self.document.players.pieces, self.document.orators.pieces
        both = (*players, *orators)
        if len(both) < 2 or (len(players) == len(orators) == 1 and sum(len(e.words) for e in both) <= _TOGETHER):
            return [Leaf(0, 0)]
        theirs = [Leaf(each, None) for each in range(len(players))]
        ours = [Leaf(None, each) for each in range(len(orators))]
        return [*theirs, *ours] if theirs else [Leaf(0, 0), *ours[1:]]

    def page(self, asked: int) -> int:
        return max(0, min(asked, len(self.leaves) - 1))

    def texts(self, page: int) -> tuple[str, str]:
        """The players' on that page, and the Orators'."""
        leaf = self.leaves[self.page(page)]
        return piece(self.document.players, leaf.players), piece(self.document.orators, leaf.orators)

    @property
    def stamp(self) -> str:
        """A control that reveals carries it, so as to give only what was on the screen, and only once."""
        shown = self.document.title, self.document.category, self.handout, self.portrait_link, self.foes
        return edits.fingerprint(repr((shown, sorted(each.id for each in self.given))))

    def as_note(self, ctx: Context) -> NoteCard:
        """All that Révéler gives. That it was prepared as a fight is not for players."""
        document, handout = self.document, self.handout
        text, *more = handout.pieces or (Text("", by=ctx.user),)
        title = document.item.title if document.item and not document.npc else ctx.written(document.title)
        category = ItemKind.NOTE if document.category is ItemKind.FIGHT else document.category
        note = NoteCard(id=ctx.work.number, author=ctx.user, title=title, text=text, more=tuple(more))
        return replace(note, category=category, pictures=handout.pictures, portrait=self.portrait_link)

    def is_current(self, note: NoteCard) -> bool:
        """It gave the whole of it, as it now stands."""
        title, handout = note.title.words if note.title else "", self.handout
        same = (title, note.body.text, note.pictures) == (self.document.title, handout.text, handout.pictures)
        return bool(note.version) and same and note.portrait == self.portrait_link


class Knowing(NamedTuple):
    reader: Who | Venue
    what: str  # whole, former, passage, or of a person who was met, name, face or passage-face


def piece(part: Part, index: int | None) -> str:
    return part.pieces[index].words if index is not None and index < len(part.pieces) else ""


async def read(ctx: Context, ref: Ref) -> Prepared:
    ctx.require_secrets()
    document = await documents.one(ctx, ref)
    require(not document.note, "not-in-dossier")
    return Prepared(document, await documents.given_of(ctx, [document.item.id] if document.item else []))


async def in_hand(ctx: Context, ref: str) -> Prepared:
    """For a control of its screen."""
    found = await read(ctx, Ref.read(ref))
    ctx.require_private_click()
    if found.document.item:
        ctx.work.adopt(found.document.item)
    return found


async def knowing(ctx: Context, prepared: Prepared) -> list[Knowing]:
    """Each Magister and each place that was given some of it, with the version that their dossier shows."""
    told = dict(await readers.tellings(ctx, prepared.given))
    given: dict[Who | Venue, list[NoteCard]] = {}
    for note in sorted(prepared.given, key=lambda each: (each.version, each.id)):
        named = [ctx.magisters[each.id].who if each.id in ctx.magisters else each for each in note.to]
        for reader in [Venue(told[note.id].venue.place if note.id in told else 0)] if note.is_public else named:
            given.setdefault(reader, []).append(note)
    public = [each for each in prepared.given if each.is_public and each.id in told]
    found: dict[Who | Venue, str] = {}
    for reader, own in given.items():
        known = [*own, *(each for each in public if _could_read(ctx, reader, told[each.id]))]
        is_current = any(prepared.is_current(each) and documents.is_latest(each, known) for each in known)
        found[reader] = "passage" if not own[-1].version else "whole" if is_current else "former"
    return [Knowing(*each) for each in (found | _met(prepared.document.npc, found)).items()]


def _could_read(ctx: Context, reader: Who | Venue, entry: Entry) -> bool:
    """It was told in the open, where the whole table is, or where that Magister's player is."""
    room = ctx.loge.rooms.get(entry.private_in, Room())
    magister = ctx.magisters.get(reader.id) if isinstance(reader, Who) else None
    until = room.until(magister.player(ctx.loge)) if magister else 0
    return not entry.private_in or entry.number <= max(room.table, until)


def _met(npc: Npc | None, given: dict[Who | Venue, str]) -> dict[Who | Venue, str]:
    """Where he has spoken, rolled or fought, and has not been described."""
    if not npc:
        return {}
    met = {"": "face", "passage": "passage-face"} if npc.picture else {"": "name"}
    venues = (Venue(each.place) for each in npc.appearances)
    return {each: met[given.get(each, "")] for each in venues if given.get(each, "") in met}


@query("dossier-page", button=True)
async def turn_page(ctx: Context, ref: str, page: int) -> None:
    ctx.display(ItemScreen((await in_hand(ctx, ref)).document.ref, page))
