"""What the actor may do in a server's channels, as far as a use case needs to know."""

from bot.model.places.gates import Gates
from bot.model.places.sight import Sight, Venue


class Rights:
    """Those of an action that does not come from Discord, where no channel is known. ``bot.ui`` has the rest."""

    aside: Venue | None = None  # set while an Orator plays, in private, a card of another place

    def here(self) -> Venue:
        """Where the actor is."""
        return Venue()

    def venue(self) -> Venue:
        """Where the action takes place."""
        return self.aside or self.here()

    def channels(self) -> frozenset[int]:
        """All those of the server."""
        return frozenset()

    def gates(self, channel: int) -> Gates | None:
        """None for a thread, and for a channel that is gone or that the bot cannot view."""
        return None

    def is_gone(self, place: int) -> bool:
        """Or it is a thread of which Discord no longer tells the bot."""
        return False

    def admits(self, gates: Gates, user: int) -> bool | None:
        """By the roles that they last came with."""
        return gates.admits(user, None)

    def reads_history(self) -> bool:
        """The actor, here."""
        return True

    def sight(self) -> Sight:
        """The places that the actor can see today."""
        return Sight()

    def sight_on(self, server: int) -> Sight:
        """What the actor is known to see of any server."""
        return Sight()

    def manages(self, channel: int) -> bool:
        """Manage Channels, on that channel or category."""
        return False
