"""What versions 1 and 2 did not keep, read from a Loge's journal: who played where, kept secrets or lent."""

from dataclasses import replace

from bot.model.journal import Audience, Entry
from bot.model.loge import MAX_ORATORS, Loge
from bot.model.places.rooms import Room, with_room

KEPT_SINCE = 3
_ELSEWHERE = ("undo", "refuse")  # these bear the place of the entry that they take back


class Witnesses:
    def __init__(self, loge: Loge) -> None:
        self._loge = loge
        self._owners: dict[int, int] = {}  # by character
        self._rooms: dict[int, Room] = {}
        self._keepers: dict[int, None] = {}
        self._lent_at: dict[int, int] = {}

    @property
    def loge(self) -> Loge:
        keepers = (
            () if self._loge.orators else tuple(each for each in self._keepers if each not in self._owners.values())
        )
        return replace(self._loge, rooms=self._rooms, keepers=keepers[-MAX_ORATORS:], lent_at=self._lent_at)

    def take(self, entry: Entry) -> None:
        """Oldest first."""
        self._follow_owners(entry)
        if entry.story and entry.story[0].get("term") == "entry-lent":
            self._lent_at |= {each.id: entry.number for each in entry.changes if each.kind == "character"}
        actor, owners = entry.actor.id, set(self._owners.values())
        if entry.audience in (Audience.GAUGES, Audience.SECRET) and 0 != actor == entry.confidant not in owners:
            self._keepers[actor] = None
        if entry.venue.place and entry.action not in _ELSEWHERE:
            room = self._rooms.get(entry.venue.place, Room())
            if entry.private_in:
                story = [each.get("term", "") for each in entry.story]
                room = room.played_in(entry.venue, entry.number, actor, owners - {0, *self._loge.orators}, story)
            self._rooms = with_room(self._rooms, entry.venue.place, room)

    def _follow_owners(self, entry: Entry) -> None:
        for kind, character, path, _, after in entry.changes:
            if kind == "character" and after and path in ([], ["owner"]):  # a deletion leaves its player at the table
                owner = after if path else after["owner"]
                self._owners[character] = owner if isinstance(owner, int) else 0
