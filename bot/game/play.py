"""Run a use case, and give it what every use case gets: its journal entry, its confirmation, its redraw."""

import time
from dataclasses import dataclass, replace
from functools import partial
from random import SystemRandom

from pydantic_core import to_jsonable_python

from bot.db.ledger import Loaded
from bot.db.store import Address, Store
from bot.model.cards import Card, Click, ConfirmCard
from bot.model.journal import Audience, Change, Entry, UndoBy
from bot.model.phrases import Phrase, cast, term
from ordo_rules.dice import Dice

from . import visibility
from .actions import ACTIONS, Call, change
from .table import Actor, Stale, Table, Unconfirmed, expect
from .telling import gauge_changes
from .views import CardView, Note, Notice, Shown

_SYSTEM = SystemRandom()


def fair_die() -> int:
    return _SYSTEM.randint(1, 6)


@dataclass(frozen=True, slots=True)
class Request:
    address: Address
    actor: Actor
    click: Click | None = None
    key: int | None = None  # the same for two deliveries of one interaction


class Game:
    def __init__(self, store: Store, dice: Dice = fair_die) -> None:
        self.store = store
        self._dice = dice

    async def play(self, request: Request, call: Call) -> Table:
        """The table once the call has run and, if it changed anything, is committed. A refusal raises ``RuleError``."""
        work = partial(self._perform, request, call)
        if call.action.writes and request.address.server:
            table = await self.store.write(request.address, work, request.key, alone=call.action.uses_archive)
        else:
            table = await work(await self.store.read(request.address))
        if table.sequel:
            await table.sequel(self.store)
        return table

    async def look(self, request: Request) -> Table:
        return Table(await self.store.read(request.address), request.actor, self._dice)

    async def _perform(self, request: Request, call: Call, loaded: Loaded) -> Table:
        seat = partial(Table, loaded, request.actor, self._dice, request.click)
        table = seat()
        try:
            await call.run(table)
        except Stale:
            table = seat()
            table.redrawn = _clicked_view(table)
            return table
        except Unconfirmed as asked:
            table = seat()
            _ask(table, call, asked)
        if call.action.writes:
            _learn_home(table)
            table.entry = _entry(table)
            _complete_display(table)
        return table


@change("confirm", button=True)
async def confirm(table: Table) -> None:
    """Run the action that asked, as if from the message where it began."""
    card = table.clicked(ConfirmCard)
    expect(card.pending)
    table.put(replace(card, done=True))
    table.agreed, table.click = card.question, card.click
    if card.click:
        await table.fetch("card", card.click.card)
    try:
        await ACTIONS[card.verb].parse(card.args, card.kwargs).run(table)
    except (Stale, Unconfirmed):
        table.enter(table.state)
        table.story.clear()
        table.shown.clear()
        table.redrawn = Note(term("confirm-too-late"))
    was_private = card.click is not None and card.click.home is None
    table.redrawn = table.redrawn or (_clicked_view(table) if was_private else Note(term("confirm-done")))
    table.click = Click(card.id)


def _ask(table: Table, call: Call, asked: Unconfirmed) -> None:
    card = ConfirmCard(
        id=table.number,
        author=table.user,
        question=asked.question,
        verb=call.action.verb,
        args=to_jsonable_python(call.args),
        kwargs=to_jsonable_python(call.kwargs),
        click=table.click,
    )
    table.open(card, private=True)


def _clicked_view(table: Table) -> object:
    click = table.click or Click()
    card = table.cards.get(click.card)
    if card is None or click.home:
        return CardView(click.card)
    return CardView(card.id, click.seat) if visibility.sees_seat(table, card, click.seat) else Note(term("noted"))


def _learn_home(table: Table) -> None:
    """Remember a card's public message, to update it when the card changes from elsewhere."""
    if (
        table.click
        and table.click.home
        and (card := table.cards.get(table.click.card))
        and card.home != table.click.home
    ):
        table.put(replace(card, home=table.click.home))


def _entry(table: Table) -> Entry | None:
    if not (table.story or table.originals):
        return None
    changes = _changes(table)
    audience = visibility.audience(table, changes)
    tally = list(table.state.tally)
    for face in table.faces if audience is Audience.EVERYONE else ():
        tally[face - 1] += 1
    # Undoing one's own throw would be a way to throw again.
    undo_by = min(table.undo_by, UndoBy.ORATOR) if table.faces else table.undo_by
    return Entry(
        number=table.number,
        at=int(time.time()),
        actor=table.actor.member,
        channel=table.actor.channel,
        action=table.verb,
        story=table.story,
        audience=audience,
        confidant=table.confidant or 0,
        undo_by=undo_by if table.story else UndoBy.NOBODY,
        characters=characters_in(table.story, changes),
        changes=changes,
        tally=tuple(tally),
    )


def characters_in(story: list[Phrase], changes: list[Change]) -> list[int]:
    """The main one first."""
    return list(dict.fromkeys([*cast(story), *(each.id for each in changes if each.kind == "character")]))


def _changes(table: Table) -> list[Change]:
    changes = []
    for key in table.originals:
        record = table.get(*key)
        if isinstance(record, ConfirmCard) or (isinstance(record, Card) and record.SCRATCH and not table.story):
            continue
        changes += table.changes(key)
    if changes and not table.story:
        raise AssertionError(f"{table.verb} changed the game without recording it")
    return changes


def _complete_display(table: Table) -> None:
    """Every change shows: on the clicked card, on the other cards it touched, or else as a notice."""
    click, entry = table.click, table.entry
    touched = dict.fromkeys(each.id for each in entry.changes if each.kind == "card") if entry else {}
    if click and click.card and table.redrawn is None and (click.card in touched or not table.shown):
        table.redrawn = _clicked_view(table)
    for card_id in touched:
        card = table.cards.get(card_id) or table.originals["card", card_id]
        if isinstance(card, Card) and card.home and not (click and click.home == card.home):
            table.outdated.append((card.home, CardView(card_id)))
    if entry is None or not entry.story:
        return
    if entry.audience is not Audience.EVERYONE and not (table.shown or table.redrawn):
        table.whisper(Notice())
    in_public = (click and click.home and table.redrawn) or any(not shown.private for shown in table.shown)
    # Editing an older message may fail, so it never counts as telling the table about a gauge.
    told = in_public or (table.outdated and not gauge_changes(entry))
    if entry.audience <= Audience.GAUGES and not told:
        table.shown.append(Shown(Notice(whole=entry.audience is Audience.EVERYONE), private=False))
