"""The scene of a channel or a thread."""

from dataclasses import dataclass

from bot.model.records import Record, stored
from bot.model.values import CharacterId, DiscordId, EntryNumber, Local, RecordId


@stored("scene")
@dataclass(frozen=True, kw_only=True)
class Scene(Record):
    """The table's scenes list who is absent, so a newcomer is present. An aside lists who was taken there."""

    id: RecordId
    place: Local[DiscordId] = 0  # none after an import, and it then counts nowhere
    aside: bool = False
    listed: tuple[CharacterId, ...] = ()
    lent: tuple[CharacterId, ...] = ()  # absent too, but for as long as they are on loan
    since: EntryNumber = 0  # a Magister taken up after it has the place of its player's listed one
