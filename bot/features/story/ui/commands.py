"""/note."""

from functools import partial

import discord
from discord.app_commands import Transform

from bot.features.story import notes, readers
from bot.model.items import MAX_TITLE
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import FreeText, Passage, SuggestedList, living
from bot.ui.delivery import uploads
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

Readers = Transform[str, SuggestedList(lambda ctx, given: [*living(ctx, given), readers.ORATOR])]
Title = Transform[str, FreeText(MAX_TITLE)]


@slash("note")
async def write(
    interaction: Interaction,
    text: Passage,
    to: Readers | None = None,
    secret: bool = False,
    title: Title | None = None,
    image: discord.Attachment | None = None,
) -> None:
    call = uploads.with_picture(interaction, image, partial(notes.write, text, to, secret, title))
    await play(interaction, call, private=bool(to or secret))
