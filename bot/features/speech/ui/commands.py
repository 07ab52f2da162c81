"""/say."""

from discord.app_commands import Transform

from bot.features.speech import lines
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import FreeProse, Suggested
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

Words = Transform[str, FreeProse(lines.MAX_LINE)]
Voice = Transform[str, Suggested(lambda ctx, _: list(lines.voices(ctx)))]


@slash("say")
async def say(interaction: Interaction, text: Words, npc: Voice | None = None) -> None:
    await play(interaction, lines.say(text, npc))
