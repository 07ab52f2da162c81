"""/journal, /undo and /stats."""

from typing import Literal

from discord.app_commands import Range, Transform

from bot.core.undoing import undo
from bot.features.journal import journal
from bot.ui.commands.descriptions import group, slash
from bot.ui.commands.options import InStory, OneOf, Seance
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction

JOURNAL = group("journal")
Part = Transform[journal.Only, OneOf(journal.Only)]


@slash("show", JOURNAL)
async def show(
    interaction: Interaction, character: InStory | None = None, seance: Seance | None = None, only: Part | None = None
) -> None:
    await play(interaction, journal.show(character, seance, only), private=True)


@slash("export", JOURNAL)
async def export(
    interaction: Interaction,
    character: InStory | None = None,
    seance: Seance | None = None,
    only: Part | None = None,
    format: Literal["markdown", "pdf"] = "markdown",
) -> None:
    await play(interaction, journal.export(character, seance, only, format == "pdf"), private=True)


@slash("undo")
async def undo_entry(interaction: Interaction, entry: Range[int, 1, 999_999_999] | None = None) -> None:
    await play(interaction, undo.undo(entry))


@slash("stats")
async def stats(interaction: Interaction, seance: Seance | None = None) -> None:
    await play(interaction, journal.statistics(seance))
