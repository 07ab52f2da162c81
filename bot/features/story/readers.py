"""Whom a note is for, and who may read it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.actions import Form
from bot.core.context import Context
from bot.core.reading import names
from bot.core.secrets import visibility
from bot.core.table import roster
from bot.model.journal import Entry
from bot.model.people import Who
from bot.model.phrases import term
from bot.model.story import NOTE, card_of
from ordo_rules.errors import require

from .records import NoteCard

TABLE = "table"  # among the choices of whom to reveal it to
ORATOR = "Orator"  # among the names that ``to`` takes
_FOR_ORATORS = (ORATOR, "Orators", "l’Orator", "les Orators", "the Orator", "the Orators", "MJ", "le MJ", "GM")


@dataclass(frozen=True, slots=True)
class Readers:
    """With nobody, the whole table."""

    magisters: tuple[Who, ...] = ()
    orators: bool = False

    @classmethod
    def of(cls, card: NoteCard) -> "Readers":
        return cls(card.to, card.to_orators)

    @property
    def named(self) -> list[object]:
        """Someone who was erased is left out, unless nobody else is there to name."""
        named = [each for each in self.magisters if each.name]
        return [*named, *([term("the-orators")] if self.orators else [])] or [*self.magisters[:1]]


def typed(ctx: Context, to: str) -> Readers:
    """A Magister has the first claim to a name, and to its player's mention."""
    magisters = [each.sheet.name for each in ctx.magisters.values()]
    parts = names.split(to, magisters)
    require(parts, "name-empty")
    mentions = {f"<@{each}>" for each in ctx.loge.orators if not roster.active(ctx, each)}
    others = [each for each in parts if names.find(each, magisters) or not names.find(each, _FOR_ORATORS)]
    others = [each for each in others if each not in mentions]
    return Readers(tuple(dict.fromkeys(roster.named(ctx, each).who for each in others)), len(others) < len(parts))


def picked(ctx: Context, form: Form, offered: Iterable[Who]) -> Readers:
    choices = form.get("readers", "").splitlines()
    if TABLE in choices:
        return Readers()
    require({*choices} <= {ORATOR, *(str(each.id) for each in living(ctx))}, "note-reader-gone")
    readers = Readers(tuple(each for each in offered if str(each.id) in choices), ORATOR in choices)
    require(readers.named, "note-no-readers")
    return readers


def living(ctx: Context) -> list[Who]:
    return [each.who for each in roster.living(ctx)]


def unaware(ctx: Context, card: NoteCard) -> list[Who]:
    """The living Magisters who have yet to read it."""
    return [each for each in living(ctx) if not card.holder(each.id)]


def seats_of(ctx: Context, card: NoteCard) -> list[int]:
    """Those from which the actor may read a note: its author's, then each of its readers'."""
    return [seat for seat in (0, *(each.id for each in card.to)) if visibility.sees_seat(ctx, card, seat)]


async def known(ctx: Context, cards: Sequence[NoteCard]) -> list[NoteCard]:
    """Those that stand, and that the actor may read wherever they now are. A public one is for those who saw it."""
    standing = [each for each in cards if each.filing and seats_of(ctx, each)]
    if ctx.reads_secrets:
        return standing
    told = await tellings(ctx, [each for each in standing if each.is_public])
    seen = {card for card, entry in told if visibility.as_read(ctx, entry)}
    return [each for each in standing if not each.is_public or each.id in seen]


async def tellings(ctx: Context, cards: Sequence[NoteCard]) -> list[tuple[int, Entry]]:
    """Oldest first, the entries that stand and that wrote or revealed one of them, each after that card's id."""
    ids = {each.id for each in cards}
    entries = sorted(await ctx.work.archive.milestones_of(ids) if ids else (), key=lambda each: each.number)
    told = ((card_of(phrase), each) for each in entries for phrase in each.story if phrase.get("term") == NOTE)
    return [each for each in told if each[0] in ids]


async def fetched(ctx: Context, ids: Sequence[int]) -> list[NoteCard]:
    """Those of these cards that are notes, in that order, whoever may read them."""
    found = await ctx.work.archive.records("card", ids) if ids else {}
    return [card for each in ids if isinstance(card := found.get(each), NoteCard)]
