"""The message command Garder dans l’histoire. Discord sends it that one message whole, with no privileged intent."""

import discord

from bot.core.actions import Call
from bot.features.story import keeping
from bot.ui.commands.descriptions import on_message
from bot.ui.delivery import uploads
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, member_of, request_of
from ordo_rules.errors import require


@on_message("Garder dans l’histoire", "cmd-keep")
async def keep(interaction: Interaction, message: discord.Message) -> None:
    async def source() -> Call:
        require(not (message.author.bot or message.webhook_id or message.is_system()), "keep-not-a-person")
        require(message.channel.id == interaction.channel_id, "keep-elsewhere")  # which may have other readers
        shown = [each for each in message.attachments if _is_open_picture(each)]
        left_out = len(message.attachments) - len(shown)
        kept = keeping.Message(message.id, member_of(message.author), message.content, left_out)
        if shown:  # nothing is fetched for someone who may not keep it
            keeping.require_allowed(await interaction.client.dispatcher.game.look(request_of(interaction)), kept)
        return keeping.keep(kept, await uploads.taken(interaction, shown))

    await play(interaction, source)


def _is_open_picture(file: discord.Attachment) -> bool:
    return (file.content_type or "").startswith("image/") and not file.is_spoiler()
