"""Whether the bot may edit its messages through a channel. Interactions work where it may not."""

import time
from enum import StrEnum

import discord

from bot.ui.delivery.requests import Interaction

_BACK_OFF = 600  # seconds; Discord bans an address that keeps being refused
ARCHIVED, _LOCKED = 50083, 160005  # Discord's codes for a closed thread


class Obstacle(StrEnum):
    """Each has its advice in the catalogues, as ``access-<value>``."""

    NO_BOT = "no-bot"
    NO_VIEW = "no-view"
    NO_CONNECT = "no-connect"
    THREAD_CLOSED = "thread-closed"
    REFUSED = "refused"  # for a reason that no interaction shows, as in a private thread


class Access:
    def __init__(self) -> None:
        self._obstacle: Obstacle | None = None
        self._until = 0.0
        self._seen: tuple[int, Obstacle | None] | None = None
        self._may_reopen = False  # the obstacle is an archived thread, which the bot has not tried to reopen

    @property
    def obstacle(self) -> Obstacle | None:
        return self._obstacle if self._obstacle and time.monotonic() < self._until else None

    def bars(self, *, reopening: bool) -> bool:
        return bool(self.obstacle) and not (reopening and self._may_reopen)

    def learn(self, interaction: Interaction) -> None:
        """A refusal stands until an interaction shows that something has changed."""
        found = _obstacle_to(interaction)
        seen = interaction.app_permissions.value, found
        if found or seen != self._seen or self._obstacle is Obstacle.THREAD_CLOSED:
            self.set(found)
        self._seen = seen

    def learn_from(self, error: discord.HTTPException, *, reopening: bool) -> None:
        if error.code in (ARCHIVED, _LOCKED):
            self.set(Obstacle.THREAD_CLOSED)
            self._may_reopen = error.code == ARCHIVED and not reopening
        elif error.status == 403:
            self.set(Obstacle.REFUSED)

    def set(self, obstacle: Obstacle | None) -> None:
        self._obstacle, self._until, self._may_reopen = obstacle, time.monotonic() + _BACK_OFF, False


def _obstacle_to(interaction: Interaction) -> Obstacle | None:
    granted, channel = interaction.app_permissions, interaction.channel
    if interaction.guild_id is None:
        return None
    if interaction.client.get_guild(interaction.guild_id) is None:
        return Obstacle.NO_BOT
    if not granted.view_channel:
        return Obstacle.NO_VIEW
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and not granted.connect:
        return Obstacle.NO_CONNECT
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        return Obstacle.THREAD_CLOSED
    return None
