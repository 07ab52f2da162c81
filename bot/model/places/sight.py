"""Where an action took place, and which places a reader can see."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.model.values import MAX_COUNT, DiscordId

THROUGHOUT = MAX_COUNT
"""As the last entry that someone could see in a place: all of them."""


@dataclass(frozen=True, slots=True)
class Venue:
    channel: DiscordId = 0  # for a thread, the channel that holds it
    private_in: DiscordId = 0  # 0 if everyone could see it then; otherwise that channel, or the private thread

    @property
    def place(self) -> int:
        return self.private_in or self.channel


@dataclass(frozen=True, slots=True)
class Sight:
    """Of a place that is not named here, only what everyone could see at the time is read."""

    seen: frozenset[int] = frozenset()
    hidden: frozenset[int] = frozenset()
    until: Mapping[int, int] = field(default_factory=dict)  # places that are gone, and their last entry that is read

    def covers(self, venue: Venue, entry: int = THROUGHOUT) -> bool:
        if not venue.private_in:
            return venue.channel not in self.hidden
        return venue.private_in in self.seen or entry <= self.until.get(venue.private_in, 0)
