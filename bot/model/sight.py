"""Where an action took place, and which places a reader can see."""

from dataclasses import dataclass

from .values import DiscordId


@dataclass(frozen=True, slots=True)
class Venue:
    channel: DiscordId = 0  # for a thread, the channel that holds it
    private_in: DiscordId = 0  # 0 if everyone could see it then; otherwise that channel, or the private thread


@dataclass(frozen=True, slots=True)
class Sight:
    """A place in neither set is gone or unknown. What happened there is read only if everyone could see it."""

    seen: frozenset[int] = frozenset()
    hidden: frozenset[int] = frozenset()

    def covers(self, venue: Venue) -> bool:
        return venue.private_in in self.seen if venue.private_in else venue.channel not in self.hidden
