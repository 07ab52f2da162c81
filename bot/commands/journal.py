"""/journal, /undo and /stats."""

from discord.app_commands import Range

from bot.game.campaign import journal
from bot.game.shared import undo
from bot.ui.descriptions import group, slash
from bot.ui.dispatcher import play
from bot.ui.options import Anyone, Seance
from bot.ui.requests import Interaction

JOURNAL = group("journal")


@slash("show", JOURNAL)
async def show(interaction: Interaction, character: Anyone | None = None, seance: Seance | None = None) -> None:
    await play(interaction, journal.show(character, seance), private=True)


@slash("export", JOURNAL)
async def export(interaction: Interaction, character: Anyone | None = None, seance: Seance | None = None) -> None:
    await play(interaction, journal.export(character, seance), private=True)


@slash("undo")
async def undo_entry(interaction: Interaction, entry: Range[int, 1, 999_999_999] | None = None) -> None:
    await play(interaction, undo.undo(entry))


@slash("stats")
async def stats(interaction: Interaction, seance: Seance | None = None) -> None:
    await play(interaction, journal.statistics(seance))
