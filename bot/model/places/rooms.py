"""What a Loge last knew of who could see a place that it played in. It decides once that place is gone."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, replace

from bot.model.values import DiscordId, EntryNumber, UserId

from .sight import THROUGHOUT, Venue

MAX_ROOMS = 300
HOSTING = frozenset(("entry-seance-start", "entry-created", "entry-imported", "entry-taken"))
"""What a table does in its own place, and seldom in an aside."""


@dataclass(frozen=True, slots=True)
class Reader:
    user: UserId
    until: EntryNumber  # the last entry that they are known to have been able to read


@dataclass(frozen=True, slots=True)
class Room:
    """A channel or a private thread."""

    private: bool = False  # at some time
    readers: tuple[Reader, ...] = ()  # players, the latest to have acted there last
    table: EntryNumber = 0  # the last entry that all the players of the time could read
    steady: bool = False  # it was not lent to one player after another
    roles: tuple[DiscordId, ...] = ()  # that opened it, once it has been played in

    def until(self, user: int) -> int:
        return next((each.until for each in self.readers if each.user == user != 0), 0)

    def tables_until(self, players: Set[int]) -> int:
        """What one player saw while alone at the table may have been an aside, and is not for those who come later."""
        return self.table if len(self.readers) > 1 or all(map(self.until, players)) else 0

    def gated_by(self, roles: Set[int], entry: int) -> "Room":
        """A role that no longer opens it may have been anyone's way in: what was known of its readers ends here."""
        if roles == set(self.roles):
            return self
        room = replace(self, roles=tuple(sorted(roles)))
        if roles >= set(self.roles):
            return room
        readers = tuple(Reader(each.user, min(each.until, entry - 1)) for each in self.readers)
        return replace(room, readers=readers, table=min(self.table, entry - 1))

    def checked(self, admitted: Mapping[int, bool | None], players: Set[int], entry: int) -> "Room":
        """With what its permissions say of some people, just before this entry."""
        let_in = [user for user, admits in admitted.items() if admits and self.until(user) != THROUGHOUT]
        shut_out = {user for user, admits in admitted.items() if admits is False}
        readers = (*self._without({*let_in, *shut_out}), *(Reader(user, THROUGHOUT) for user in let_in))
        if shut_out & players:
            table = 0
        elif players and players <= {each.user for each in readers if each.until == THROUGHOUT}:
            table = THROUGHOUT
        else:
            table = min(self.table, entry - 1)
        return self if (readers, table) == (self.readers, self.table) else replace(self, readers=readers, table=table)

    def played_in(self, venue: Venue, entry: int, actor: int, players: Set[int], story: Iterable[str]) -> "Room":
        """Where permissions are not known: whoever acts in a place can read all that came before.

        What follows their last action is theirs only in a place that the whole table keeps to.
        """
        came_back = any(each.user == actor for each in self.readers[:-1])
        steady = self.steady or not HOSTING.isdisjoint(story) or (came_back and venue.private_in == venue.channel)
        readers = (*self._without({actor}), Reader(actor, entry)) if actor in players else self.readers
        lasts = {each.user: each.until for each in readers}
        shared = min((lasts.get(each, 0) for each in players), default=0)
        if shared and steady:
            whole = (Reader(user, THROUGHOUT if user in players else min(lasts[user], entry)) for user in sorted(lasts))
            return Room(True, tuple(whole), THROUGHOUT, steady)
        capped = tuple(each if each.until <= entry else Reader(each.user, entry - 1) for each in readers)
        return Room(True, capped, max(min(shared, entry), min(self.table, entry - 1)), steady)

    def _without(self, users: Set[int]) -> tuple[Reader, ...]:
        return tuple(each for each in self.readers if each.user not in users)


def with_room(rooms: dict[int, Room], place: int, room: Room) -> dict[int, Room]:
    """Past the limit, the oldest that was not the table's is forgotten."""
    if place not in rooms and len(rooms) >= MAX_ROOMS:
        forgotten = min(rooms, key=lambda each: (bool(rooms[each].table), each))
        rooms = {key: each for key, each in rooms.items() if key != forgotten}
    return rooms | {place: room}
