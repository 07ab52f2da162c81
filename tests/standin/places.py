"""What a server's owner does: make channels and threads, set who may do what in them, and close them."""

from collections.abc import Iterable

from .messages import Messages
from .permissions import VIEW, Overwrite
from .server.gateway import Gateway
from .wire import APP_ID
from .world import CATEGORY, PRIVATE_THREAD, TEXT, THREAD, VOICE, Guild, Place, Role, User, World

Target = User | Role | Guild | str
"""A member, a role, a guild for its @everyone, or ``APP_ID`` for the bot."""


class Places:
    guild_locale: str
    home: Guild
    _world: World
    _gateway: Gateway
    _messages: Messages

    def guild(
        self, name: str | None = None, locale: str | None = None, *, bot: bool = True, hidden: bool = False
    ) -> Guild:
        """Without ``bot``, it has added the commands alone, and the gateway says nothing of it.

        ``hidden`` closes its first channel to the bot.
        """
        guild = self._world.add_guild(name or f"Guild {len(self._world.guilds) + 1}", locale or self.guild_locale)
        if hidden:
            guild.channel.overwrites[APP_ID] = Overwrite(deny=VIEW, is_member=True)
        if bot:
            self._gateway.dispatch("GUILD_CREATE", guild.payload() | {"unavailable": None}, guild.id)  # a join
        else:
            del guild.members[APP_ID]
        return guild

    def channel(
        self,
        guild: Guild | None = None,
        name: str = "channel",
        *,
        only: Iterable[Target] | None = None,
        category: Place | None = None,
        voice: bool = False,
    ) -> Place:
        """Given ``only``, it is private, even to the bot unless listed. It starts with its category's overwrites."""
        place = self._world.add_place(name, guild or self.home, kind=VOICE if voice else TEXT)
        place.category, place.overwrites = category, dict(category.overwrites) if category else {}
        return self._create(place, only)

    def category(
        self, guild: Guild | None = None, name: str = "category", *, only: Iterable[Target] | None = None
    ) -> Place:
        return self._create(self._world.add_place(name, guild or self.home, kind=CATEGORY), only)

    def thread(self, channel: Place, name: str = "thread", *, only: Iterable[Target] | None = None) -> Place:
        """Given ``only``, it is a private thread with these members."""
        if channel.guild is None or channel.type != TEXT:
            raise ValueError("a thread belongs to a guild's text channel")
        place = self._world.add_place(name, channel.guild, channel, THREAD if only is None else PRIVATE_THREAD)
        place.invited = set(map(_id, only or ()))
        self._announce("CREATE", place)
        return place

    def overwrite(self, place: Place, target: Target, *, allow: int = 0, deny: int = 0) -> None:
        place.overwrites[_id(target)] = Overwrite(allow, deny, isinstance(target, User | str))
        self._announce("UPDATE", place)

    def hide_from_bot(self, place: Place) -> None:
        self.overwrite(place, APP_ID, deny=VIEW)

    def archive(self, thread: Place, archived: bool = True, *, locked: bool = False) -> None:
        thread.archived, thread.locked = archived, locked
        self._announce("UPDATE", thread)

    def delete_channel(self, place: Place) -> None:
        """With its threads and their messages."""
        self._announce("DELETE", place)
        for gone in [each for each in self._world.places.values() if place in (each, each.parent)]:
            del self._world.places[gone.id]
            (gone.guild or self.home).places.remove(gone)
        for key in [key for key, each in self._messages.live.items() if each["channel_id"] not in self._world.places]:
            del self._messages.live[key]

    def _create(self, place: Place, only: Iterable[Target] | None) -> Place:
        if only is not None and place.guild:
            place.overwrites[place.guild.id] = Overwrite(deny=VIEW)
            place.overwrites |= {_id(each): Overwrite(VIEW, 0, isinstance(each, User | str)) for each in only}
        self._announce("CREATE", place)
        return place

    def _announce(self, change: str, place: Place) -> None:
        """A bot hears of all its guilds' channels, but only of the threads that it can read."""
        if place.guild and place.guild.has_bot and (place.parent is None or place.admits(APP_ID)):
            event = f"{'THREAD' if place.parent else 'CHANNEL'}_{change}"
            self._gateway.dispatch(event, place.payload() | {"newly_created": change == "CREATE"}, place.guild.id)


def _id(target: Target) -> str:
    return target if isinstance(target, str) else target.id
