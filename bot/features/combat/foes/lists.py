"""An unsure list of foes, which the Orator corrects with taps and then confirms."""

from collections.abc import Sequence
from dataclasses import fields, replace
from enum import StrEnum

from bot.core import confirmations, edits
from bot.core.actions import change
from bot.core.context import Context, Stale, Unconfirmed, expect
from bot.core.display import clicked_view
from bot.core.reading.names import fitting, suggest, tag
from bot.core.views import Note
from bot.features.cast import npcs
from bot.features.combat.records.foe_lists import FoeListCard, FoeRow
from bot.model.cards import ConfirmCard
from bot.model.cast import Npc
from bot.model.phrases import term
from ordo_rules.character import MAX_NAME
from ordo_rules.errors import require
from ordo_rules.npcs import NpcLevel
from ordo_rules.tours import MAX_NPCS
from ordo_rules.weapons import WEAPONS

from .reading import Cast, filled

_QUESTION = term("foe-list")
_MOST_NAMESAKES = 10


class Fix(StrEnum):
    COUNT = "count"
    LEVEL = "level"  # or one of the cast, who has one
    CONTACT = "contact"  # a weapon: the table fills two menus
    RANGED = "ranged"
    NAME = "name"  # the unread words belong to it


class Unsure(Unconfirmed):
    def __init__(self, rows: Sequence[FoeRow], cast: Cast, coming: Sequence[FoeRow] = ()) -> None:
        super().__init__(_QUESTION, {"": term("foe-list-answer")})
        self.rows, self.coming = tuple(rows), tuple(coming)
        whole = [filled(each, cast) for each in rows]
        self.shown = next((at for at, each in enumerate(whole) if not each.is_sure), 0)
        self.shown_for = stamp_of(whole)


@confirmations.card_for.register
def card_for_foes(asked: Unsure, card: ConfirmCard) -> ConfirmCard:
    """Its one option, Confirmer, answers with the card's own id."""
    asking = {each.name: getattr(card, each.name) for each in fields(card)}
    asking["options"] = [(str(card.id), label) for _, label in card.options]
    return FoeListCard(**asking, rows=asked.rows, shown=asked.shown, shown_for=asked.shown_for, coming=asked.coming)


def cast_with(ctx: Context, coming: Sequence[FoeRow]) -> Cast:
    return npcs.known(ctx) | {each.name: Npc(name=each.name, level=each.level, weapon=each.weapon) for each in coming}


def filled_rows(ctx: Context, card: FoeListCard) -> list[FoeRow]:
    """With the figures of the cast as it now is."""
    cast = cast_with(ctx, card.coming)
    return [filled(each, cast) for each in card.rows]


def stamp_of(rows: Sequence[FoeRow]) -> str:
    """Confirmer carries it, since a private message cannot always be drawn again."""
    return edits.fingerprint(repr([(each.count, each.name, each.level, each.weapon) for each in rows]))


def pointed(card: FoeListCard, rows: Sequence[FoeRow]) -> int:
    """The row that the menus act on. Once the rows change, they leave one that lacks nothing for the next that does."""
    if card.shown_for == stamp_of(rows):
        return card.shown
    return next((at for at in (card.shown, *range(len(rows))) if not rows[at].is_complete), card.shown)


def confirmed(ctx: Context) -> list[FoeRow]:
    """The rows of the list whose Confirmer has run this action again, if one has."""
    card = next((ctx.cards[int(key)] for question, key in ctx.chosen if question == _QUESTION), None)
    if not isinstance(card, FoeListCard):
        return []
    require(rows := [each for each in card.rows if each.count], "foe-list-empty")
    return rows


def namesakes(ctx: Context, row: FoeRow) -> dict[str, Npc]:
    """Those of the cast whom the row may mean, by their value in a menu."""
    cast = npcs.known(ctx)
    near = (fitting(row.name, cast) or suggest(row.name, cast)) if row.name and row.name not in cast else []
    return {str(tag(name)): cast[name] for name in near[:_MOST_NAMESAKES]}


@confirmations.answer
@change("foe-confirm", button=True)
async def confirm(ctx: Context, stamp: str) -> None:
    """It takes the list only as it was shown. One that lacks something turns its menus to that row."""
    card = ctx.clicked(FoeListCard)
    rows = filled_rows(ctx, card)
    expect(card.pending and stamp == stamp_of(rows))
    shown = pointed(card, rows)
    at = next((at for at in (shown, *range(len(rows))) if not rows[at].is_complete), None)
    if at is None:
        await confirmations.choose(0).run(ctx)
        return
    missing, name = "foe-count-missing" if rows[at].count is None else "foe-level-missing", rows[at].name or term("npc")
    require(at != shown, missing, name=name)
    ctx.work.put(replace(card, shown=at))
    ctx.out.redrawn = clicked_view(ctx)
    ctx.out.show_private(Note(term(f"refusal-{missing}", name=name)))


@change("foe-row", button=True)
def show_row(ctx: Context, at: int) -> None:
    card = _clicked(ctx, at)
    ctx.work.put(replace(card, shown=at, shown_for=stamp_of(filled_rows(ctx, card))))


@change("foe-fix", button=True)
def fix(ctx: Context, at: int, what: Fix, value: str) -> None:
    card = _clicked(ctx, at)
    rows = [_fixed(ctx, row, what, value) if index == at else row for index, row in enumerate(card.rows)]
    card = replace(card, rows=tuple(rows), shown=at, shown_for="")
    ctx.work.put(replace(card, shown=pointed(card, filled_rows(ctx, card))))


def _clicked(ctx: Context, at: int) -> FoeListCard:
    card = ctx.clicked(FoeListCard)
    expect(card.pending and 0 <= at < len(card.rows))
    return card


def _fixed(ctx: Context, row: FoeRow, what: Fix, value: str) -> FoeRow:
    if what is Fix.COUNT and value in map(str, range(MAX_NPCS + 1)):
        return replace(row, count=int(value))
    if what is Fix.LEVEL and value in list(NpcLevel):
        return replace(row, level=NpcLevel(value), cast_level=False)
    if what is Fix.LEVEL and (npc := namesakes(ctx, row).get(value)):
        return replace(row, name=npc.name, level=None, cast_level=True)
    if what in (Fix.CONTACT, Fix.RANGED) and value in WEAPONS:
        return replace(row, weapon=WEAPONS[value])
    if what is Fix.NAME:
        return replace(row, name=f"{row.name} {row.unread}"[:MAX_NAME].strip(), unread="")
    raise Stale
