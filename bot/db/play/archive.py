"""What a Loge keeps beyond what is in memory: the journal and older cards."""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import orjson
from sqlalchemy import (
    ColumnElement,
    CursorResult,
    Executable,
    Select,
    bindparam,
    case,
    func,
    literal_column,
    or_,
    select,
    union,
)

from bot.db.pictures import Pictures
from bot.db.rows import read_entry, read_record
from bot.db.tables import journal, messages, records, touches
from bot.model.journal import NO_DICE, Audience, Change, Entry, Tally, UndoBy, tally_between
from bot.model.phrases import Phrase
from bot.model.places.sight import Sight, Venue
from bot.model.records import Record
from bot.model.story import Milestone, milestone
from bot.model.values import entry_number
from ordo_rules.errors import RuleError

from .loading import Execute as Execute

SEARCHED = 1000  # entries, back from a Loge's last, among which an undo looks for one that is in its way
_PLACES = 10  # named as left out
_CHUNK = 100  # entries read between two turns of the event loop
# A reader needs an entry's changes only for its gauges, and they are most of its bytes.
_READ = (
    *(each for each in journal.c if each.name != "changes"),
    case((journal.c.moves_gauges, journal.c.changes), else_="[]").label("changes"),
)
_PRIVATE = journal.c.private_in != literal_column("0")  # spelt as in its partial index
# What play runs often is built once: building a statement takes as long as running it.
_HERE = journal.c.loge_id == bindparam("loge")
_JOURNAL = select(journal).where(_HERE)
_READABLE = select(*_READ).where(_HERE)
_STANDING = _JOURNAL.where(journal.c.undone_by.is_(None))
_LIVE = _STANDING.where(journal.c.undo_by != UndoBy.NOBODY)
_LIVE_NUMBERS = _LIVE.with_only_columns(journal.c.number)
_BETWEEN = journal.c.number.between(bindparam("first"), bindparam("last"))
_ENTRY = _JOURNAL.where(journal.c.number == bindparam("number"))
_LAST_NUMBER = select(func.max(journal.c.number)).where(_HERE)
_LATEST_ACTIONS = (
    _LIVE.where(journal.c.number > bindparam("after"))
    .order_by(journal.c.number.desc())
    .offset(bindparam("read"))
    .limit(bindparam("size"))
)
_OWN_LATEST_ACTIONS = _LATEST_ACTIONS.where(journal.c.actor_id == bindparam("actor"))
_CHANGING = (
    _STANDING.where(journal.c.changes.contains(bindparam("json")), _BETWEEN)
    .order_by(journal.c.number.desc())
    .limit(_CHUNK)
)
_TOUCHING = select(touches.c.number).filter_by(loge_id=bindparam("loge"), kind=bindparam("kind"), id=bindparam("id"))
_CARRIED_OVER = (
    select(touches.c.id)
    .filter_by(loge_id=bindparam("loge"), kind="card")
    .where(touches.c.id < bindparam("first"), touches.c.number.in_(_LIVE_NUMBERS.where(_BETWEEN)))
    .distinct()
)
_RECORD = select(records.c.data).filter_by(loge_id=bindparam("loge"), kind=bindparam("kind"), id=bindparam("id"))
_VENUES = select(journal.c.number, journal.c.channel_id, journal.c.private_in).where(
    _HERE, journal.c.number.in_(bindparam("numbers", expanding=True))
)
_RECORDS = (
    select(records.c.id, records.c.data)
    .filter_by(loge_id=bindparam("loge"), kind=bindparam("kind"))
    .where(records.c.id.in_(bindparam("ids", expanding=True)))
)
_OF_CARDS = _READABLE.where(
    journal.c.undone_by.is_(None),
    journal.c.number.in_(
        union(
            select(journal.c.number)
            .where(_HERE, journal.c.number.in_(bindparam("made", expanding=True)))
            .correlate(None),
            select(touches.c.number)
            .filter_by(loge_id=bindparam("loge"), kind="card")
            .where(touches.c.id.in_(bindparam("cards", expanding=True))),
        )
    ),
)


@dataclass(frozen=True, slots=True)
class Selection:
    """Which entries to read, as ``visibility`` decides. Numbers are inclusive."""

    sight: Sight | None  # None for an Orator, who reads everything
    reader: int  # who also reads their own actions, and the secrets confided to them; 0 for a public post
    first: int
    last: int
    character: int = 0
    gauges: bool = False  # also the other entries that changed a gauge, of which nothing else may be shown
    played: Collection[int] = ()  # the reader's characters, for the secrets that name one among their readers
    milestone: Milestone | None = None  # only the story that stands, of at least this weight
    unrevealed: bool = False  # only those whose card still waits for Révéler
    actor: int | None = None

    @property
    def allowed(self) -> ColumnElement[bool]:
        """``visibility.reads_story``, in SQL."""
        row = journal.c
        if self.sight is None:
            return row.audience != Audience.NOBODY
        ways = [(row.audience == Audience.EVERYONE) & _covered(self.sight)]
        if self.reader:
            ways.append((row.audience == Audience.EVERYONE) & (row.actor_id == self.reader))
            ways.append(row.audience.in_((Audience.GAUGES, Audience.SECRET)) & (row.confidant_id == self.reader))
        if self.played:
            named = or_(*(row.story.contains(f'"who":{each},') for each in self.played))
            ways.append((row.audience == Audience.SECRET) & row.story.contains('"readers":[') & named)
        return or_(*ways, *([row.moves_gauges] if self.gauges else []))


def _covered(sight: Sight) -> ColumnElement[bool]:
    """``Sight.covers``, in SQL."""
    row, until = journal.c, {place: last for place, last in sight.until.items() if last}
    open_and_seen = (row.private_in == 0) & row.channel_id.not_in(sight.hidden)
    remembered = (
        [row.number <= case(*((row.private_in == each, last) for each, last in until.items()), else_=0)]
        if until
        else []
    )
    return or_(open_and_seen, row.private_in.in_(sight.seen), *remembered)


class Archive:
    """Every query is confined to one Loge. Under the write lock, it runs in the same transaction."""

    def __init__(self, execute: Execute, loge_id: int) -> None:
        self.execute = execute
        self.loge_id = loge_id

    def pictures(self, server: int) -> Pictures:
        return Pictures(self.execute, server)

    async def record(self, kind: str, record_id: int) -> Record | None:
        found = await self._column(_RECORD, kind=kind, id=record_id)
        return read_record(kind, found[0]) if found else None

    async def records(self, kind: str, ids: Collection[int]) -> dict[int, Record]:
        """Those that can be read."""
        found = {}
        for record_id, data in await self._run(_RECORDS, kind=kind, ids=list(ids)) if ids else ():
            with suppress(RuleError):
                found[record_id] = read_record(kind, data)
        return found

    async def touching(self, kind: str, record_id: int) -> Sequence[int]:
        """The entries that changed a record after the one that made it."""
        return await self._column(_TOUCHING, kind=kind, id=record_id)

    async def milestones_of(self, cards: Collection[int]) -> list[Entry]:
        """The entries of the story that stand, and that made or changed one of these cards."""
        found = await self._entries(_OF_CARDS, cards=list(cards), made=list({*map(entry_number, cards)}))
        return [each for each in found if milestone(each.story)]

    async def cards_carried_over(self, first: int, last: int) -> Sequence[int]:
        """Those made before these entries, and changed by one of them that stands and is no undo."""
        return await self._column(_CARRIED_OVER, first=first, last=last)

    async def milestones_with(self, keys: Collection[str], first: int) -> list[tuple[int, list[Phrase]]]:
        """From that entry on, the number and story of each that stands and has one of these phrases."""
        row = journal.c
        told = row.milestone >= Milestone.TOLD, or_(*(row.story.contains(f'"term":"{key}"') for key in keys))
        query = _STANDING.with_only_columns(row.number, row.story).where(row.number >= first, *told)
        return [(number, orjson.loads(story)) for number, story in await self._run(query)]

    async def changing(self, kind: str, first: int, last: int) -> AsyncIterator[Entry]:
        """Newest first, the entries that stand and that changed a record of this kind."""
        while chunk := await self._entries(_CHANGING, json=f'["{kind}",', first=first, last=last):
            for entry in chunk:
                yield entry
            last = chunk[-1].number - 1

    async def seating_or_ending(self, fight: int) -> list[Entry]:
        """Oldest first, the entries that stand and that brought someone into a fight, or ended it."""
        return await self._changing_fight(fight, '["over"],false', '["seats","_"],null', '["seats","__"],null')

    async def seating_or_naming(self, fight: int) -> list[Entry]:
        """Oldest first, the entries that stand and that brought someone into a fight, or changed a name in it."""
        return await self._changing_fight(fight, '["seats","_"],', '["seats","__"],')  # a new name replaces its seat

    async def _changing_fight(self, fight: int, *changes: str) -> list[Entry]:
        """These are LIKE patterns, in which _ is any character."""
        among = journal.c.number.in_(_TOUCHING), or_(*map(journal.c.changes.contains, changes))
        return await self._entries(_LIVE.where(*among).order_by(journal.c.number), kind="card", id=fight)

    async def entry(self, number: int) -> Entry | None:
        return next(iter(await self._entries(_ENTRY, number=number)), None)

    async def latest_actions(self, after: int, actor: int | None) -> AsyncIterator[Entry]:
        """Latest first, ``SEARCHED`` at most: the entries that are play, are no undo, and have not been undone."""
        query = _LATEST_ACTIONS if actor is None else _OWN_LATEST_ACTIONS
        size, read = 1, 0
        while read < SEARCHED and (chunk := await self._entries(query, after=after, actor=actor, read=read, size=size)):
            for entry in chunk:
                yield entry
            size, read = min(4 * size, _CHUNK), read + size

    async def later_actions(self, number: int, changes: Collection[Change]) -> AsyncIterator[Entry]:
        """Latest first: the entries after ``number`` that stand, and that changed one of the same records.

        It runs under the write lock, so it looks only at the Loge's last ``SEARCHED`` entries.
        """
        ids: defaultdict[str, set[int]] = defaultdict(set)
        for change in changes:
            ids[change.kind].add(change.id)
        (last,) = await self._column(_LAST_NUMBER)
        numbers: set[int] = set()
        for kind, each in ids.items():
            for query in self._naming(kind, each, max(number, last - SEARCHED)):
                numbers.update(await self._column(query.where(journal.c.changes.contains(f'["{kind}",'))))
        latest, size = sorted(numbers, reverse=True), 1  # the first is often in the way, and may be very large
        while latest:
            chunk = _JOURNAL.where(journal.c.number.in_(latest[:size])).order_by(journal.c.number.desc())
            for entry in await self._entries(chunk):
                yield entry
            latest, size = latest[size:], min(4 * size, _CHUNK)

    async def has_acted(self, character: int, after: int) -> bool:
        """Whether an entry that stands names or changes it."""
        return any([await self._column(query.limit(1)) for query in self._naming("character", [character], after)])

    async def holder_of_key(self, kind: str, key: str) -> int | None:
        query = select(records.c.id).filter_by(loge_id=self.loge_id, kind=kind, key=key)
        return next(iter(await self._column(query)), None)

    async def has_undone(self, user: int, action: str, key: str) -> bool:
        """Whether this user's undo of such an action, which wrote that key, still holds."""
        row, undo = journal.c, journal.alias()
        query = select(row.number).join_from(
            journal, undo, (undo.c.loge_id == row.loge_id) & (undo.c.number == row.undone_by)
        )
        query = query.where(row.loge_id == self.loge_id, row.milestone.is_not(None), row.action == action)
        return bool(await self._column(query.where(undo.c.actor_id == user, row.changes.contains(key)).limit(1)))

    async def page(self, selection: Selection, size: int, *, newest: bool) -> list[Entry]:
        """The newest or the oldest entries of a selection, oldest first. To be read, not undone: see ``_READ``."""
        base = _READABLE.where(selection.allowed, *self._narrowed(selection))
        sources: list[tuple[Select[Any], Any]] = [(base, journal.c.number)]
        if selection.character:
            also = (touches.c.loge_id == journal.c.loge_id) & (touches.c.number == journal.c.number)
            as_main = base.where(journal.c.character_id == selection.character)
            as_other = base.join(touches, also).where(
                touches.c.kind == "character", touches.c.id == selection.character
            )
            sources = [(as_main, journal.c.number), (as_other, touches.c.number)]
        entries = []
        for query, number in sources:
            within = query.where(number.between(selection.first, selection.last))
            entries += await self._entries(within.order_by(number.desc() if newest else number).limit(size))
        entries.sort(key=lambda entry: entry.number)
        return entries[-size:] if newest else entries[:size]

    async def chunks(
        self, selection: Selection, size: int = _CHUNK, *, newest: bool = False
    ) -> AsyncIterator[list[Entry]]:
        """A whole selection, from its oldest entry or its newest, in pieces that do not hold up other tables."""
        while chunk := await self.page(selection, size, newest=newest):
            yield chunk[::-1] if newest else chunk
            if len(chunk) < size:
                return
            if newest:
                selection = replace(selection, last=chunk[0].number - 1)
            else:
                selection = replace(selection, first=chunk[-1].number + 1)

    async def tally(self, number: int) -> Tally:
        found = await self._column(select(journal.c.tally).filter_by(loge_id=self.loge_id, number=number))
        return tuple(orjson.loads(found[0])) if found else NO_DICE

    async def thrown(self, selection: Selection) -> Tally:
        """The dice thrown in the open, less those of the private places that the selection does not see."""
        total = tally_between(await self.tally(selection.first - 1), await self.tally(selection.last))
        if selection.sight is None:
            return total
        row, earlier = journal.c, journal.alias()
        previous = (earlier.c.loge_id == row.loge_id) & (earlier.c.number == row.number - 1)
        query = select(row.number, earlier.c.tally, row.tally).join_from(journal, earlier, previous, isouter=True)
        query = query.where(row.loge_id == self.loge_id, _PRIVATE, ~_covered(selection.sight))
        query = query.order_by(row.number).limit(5 * _CHUNK)
        number = selection.first - 1
        while chunk := (await self._run(query.where(row.number.between(number + 1, selection.last)))).all():
            for _, before, after in chunk:
                if before != after:
                    unseen = tally_between(orjson.loads(before) if before else NO_DICE, orjson.loads(after))
                    total = tally_between(unseen, total)
            number = chunk[-1].number
        return total

    async def places_left_out(self, selection: Selection) -> Sequence[int]:
        """Some of those whose story is no secret, and that the selection does not see."""
        row = journal.c
        place = case((_PRIVATE, row.private_in), else_=row.channel_id).label("place")
        story = self._narrowed(replace(selection, milestone=Milestone.TOLD))
        query = _JOURNAL.with_only_columns(place).where(row.number.between(selection.first, selection.last))
        query = query.where(row.audience == Audience.EVERYONE, ~selection.allowed, *story)
        return sorted(await self._column(query.distinct().limit(_PLACES)))

    async def venues(self, numbers: Collection[int]) -> dict[int, Venue]:
        found = await self._run(_VENUES, numbers=list(numbers))
        return {each[0]: Venue(*each[1:]) for each in found}

    async def is_posted_in(self, place: int, card: int) -> bool:
        showing = select(messages.c.message_id).filter_by(loge_id=self.loge_id, kind="card", id=card)
        return bool(await self._column(showing.filter_by(channel_id=place, to_delete=False).limit(1)))

    async def played_in(self, channels: Collection[int]) -> bool:
        query = _LIVE_NUMBERS.where(journal.c.channel_id.in_(channels))
        return bool(await self._column(query.limit(1)))

    def _narrowed(self, selection: Selection) -> Iterator[ColumnElement[bool]]:
        row = journal.c
        if selection.milestone:
            yield (row.milestone >= selection.milestone) & row.undone_by.is_(None)
        if selection.unrevealed:
            yield (row.secret_card > 0) & self._card_holds(row.secret_card, '"secret":true')
        if selection.actor is not None:
            yield row.actor_id == selection.actor

    def _card_holds(self, card_id: ColumnElement[int], json: str) -> ColumnElement[bool]:
        """No user's text can imitate a piece of JSON, since its quotes are escaped."""
        card = select(records.c.id).filter_by(loge_id=self.loge_id, kind="card", id=card_id)
        return card.where(records.c.data.contains(json)).exists()

    def _naming(self, kind: str, ids: Collection[int], after: int) -> list[Select[Any]]:
        """The numbers of the entries that stand and that touch one of these records, by each of the two indexes."""
        touched = select(touches.c.number).filter_by(loge_id=self.loge_id, kind=kind)
        touched = touched.where(touches.c.id.in_(ids), touches.c.number > after)
        as_main = [(journal.c.character_id.in_(ids), journal.c.number > after)] if kind == "character" else []
        return [_LIVE_NUMBERS.where(*each) for each in (*as_main, [journal.c.number.in_(touched)])]

    async def _run(self, query: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return await self.execute(query, {"loge": self.loge_id, **values})

    async def _entries(self, query: Executable, **values: object) -> list[Entry]:
        return [read_entry(row) for row in await self._run(query, **values)]

    async def _column(self, query: Executable, **values: object) -> Sequence[Any]:
        return (await self._run(query, **values)).scalars().all()
