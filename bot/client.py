"""The Discord client: it registers the commands and hands every interaction to the dispatcher."""

import asyncio
import logging
from typing import Any

import discord
from discord import app_commands
from discord.abc import GuildChannel

from bot import subjects
from ordo_rules.errors import RuleError

from .core.play import Game
from .db.removal.departures import Departures
from .features.help.ui.welcome import welcome
from .ui.channels import hidden_channels
from .ui.channels.channel_gates import ChannelGates
from .ui.commands.descriptions import ON_MESSAGES, Translator, top_level
from .ui.delivery import application
from .ui.delivery.dispatcher import Dispatcher
from .ui.delivery.requests import Interaction
from .ui.drawing import command_mentions

log = logging.getLogger(__name__)

subjects.load_all()

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, connect=True
)
"""Asked for by the invite link. Play needs none of them: they serve the welcome and the updating of older cards,
which in a voice channel's text takes Connect."""

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def invite_link(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=PERMISSIONS)


class Tree(app_commands.CommandTree["Bot"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """What fails before a command reaches the dispatcher is worded by it all the same."""
        if interaction.type is discord.InteractionType.application_command:
            cause = error.__cause__ if isinstance(error.__cause__, RuleError) else getattr(error, "original", error)
            await self.client.dispatcher.handle(interaction, cause)


class Bot(discord.AutoShardedClient):
    def __init__(self, game: Game, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        hidden_channels.tolerate(self)
        self.gates = ChannelGates()
        self.dispatcher = Dispatcher(self, game)
        self.departures = Departures(game.store, self.get_guild)  # the cache keeps a guild through an outage
        self.tree = Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True, user=False))
        self._following: asyncio.Task[None] | None = None
        for command in (*top_level(), *ON_MESSAGES):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        leads = not self.shard_ids or 0 in self.shard_ids  # of several processes, one is enough
        self._following = asyncio.create_task(application.follow(self.tree, leads=leads))
        if leads:
            await self.tree.set_translator(Translator())
            command_mentions.learn(await self.tree.sync())

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CONTROLS:
            await self.dispatcher.on_control(interaction)

    async def on_shard_ready(self, shard_id: int) -> None:
        try:
            await self.departures.check_shard(shard_id, self.shard_count)
            await self.dispatcher.tracker.catch_up()
        except Exception as error:  # the next start tries again
            log.warning("The database did not answer as shard %d started: %s", shard_id, type(error).__name__)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await asyncio.gather(welcome(guild), self.departures.check_server(guild.id))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.departures.check_server(guild.id)

    async def on_guild_channel_update(self, before: GuildChannel, after: GuildChannel) -> None:
        self.gates.forget(after.guild.id)
        me = after.guild.me
        if me and before.overwrites != after.overwrites and after.permissions_for(me).view_channel:
            self.dispatcher.tracker.channel_changed(after.id)

    async def on_guild_role_create(self, role: discord.Role) -> None:
        self.gates.forget(role.guild.id)

    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        self.gates.forget(after.guild.id)

    async def on_guild_role_delete(self, role: discord.Role) -> None:
        self.gates.forget(role.guild.id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if not (event.data["thread_metadata"]["archived"] or event.data["thread_metadata"].get("locked")):
            self.dispatcher.tracker.channel_changed(event.thread_id)

    async def close(self) -> None:
        if self._following:
            self._following.cancel()
        await self.dispatcher.close()
        await super().close()
        await self.departures.idle()
