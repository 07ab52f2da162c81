"""What the actor may do in a server's channels, as far as a use case needs to know."""

from bot.model.sight import Sight, Venue


class Rights:
    """Those of an action that does not come from Discord, where no channel is known. ``bot.ui.rights`` has the rest."""

    def venue(self) -> Venue:
        """Where the action takes place."""
        return Venue()

    def sight(self) -> Sight:
        """What the actor can see."""
        return Sight()

    def common_sight(self) -> Sight:
        """What everyone who reads a public post here can see."""
        return Sight()

    def sight_on(self, server: int) -> Sight:
        """What the actor is known to see of any server."""
        return Sight()

    def manages(self, channel: int) -> bool:
        """Manage Channels, on that channel or category."""
        return False
