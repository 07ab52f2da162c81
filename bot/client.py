"""The Discord client: it registers the commands and hands every interaction to the dispatcher."""

from typing import Any

import discord
from discord import app_commands

from bot import commands  # noqa: F401  (declares them)
from bot.game.play import Game
from bot.ui.descriptions import TOP_LEVEL, Translator
from bot.ui.dispatcher import Dispatcher
from bot.ui.requests import Interaction
from bot.ui.welcome import welcome

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)
"""Asked for by the invite link. Play needs none of them: they serve the welcome and the updating of older cards."""

_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Bot"]):
    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        """What fails before a command reaches the dispatcher is worded by it all the same."""
        if interaction.type is discord.InteractionType.application_command:
            await self.client.dispatcher.handle(interaction, getattr(error, "original", error))


class Bot(discord.AutoShardedClient):
    def __init__(self, game: Game, **options: Any) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self.dispatcher = Dispatcher(self, game)
        self.tree = Tree(self)
        for command in TOP_LEVEL:
            self.tree.add_command(command)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        if not self.shard_ids or 0 in self.shard_ids:  # of several processes, one is enough
            await self.tree.set_translator(Translator())
            await self.tree.sync()

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in _CONTROLS:
            await self.dispatcher.on_control(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await welcome(guild)

    async def close(self) -> None:
        await self.dispatcher.close()
        await super().close()
