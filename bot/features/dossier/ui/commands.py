"""/dossier."""

from typing import Any

from discord.app_commands import Choice, Transform

from bot.features.dossier import browsing
from bot.features.dossier.search import searching
from bot.features.dossier.search.finding import Finder
from bot.features.dossier.search.searching import MAX_SEARCH
from bot.ui.commands.descriptions import slash
from bot.ui.commands.options import FreeText
from bot.ui.delivery.dispatcher import play
from bot.ui.delivery.requests import Interaction, request_of
from bot.ui.drawing.posts import clip
from ordo_rules.errors import RuleError

_CHOICE = 100  # characters


class Words(FreeText):
    """With the titles that the actor may know of as suggestions."""

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        try:
            ctx = await interaction.client.dispatcher.game.look(request_of(interaction))
            titles = await Finder(ctx).titles(str(value)[:MAX_SEARCH])
        except RuleError:
            return []
        return [Choice(name=clip(each, _CHOICE), value=each[:_CHOICE]) for each in titles]


@slash("dossier")
async def show(interaction: Interaction, search: Transform[str, Words(MAX_SEARCH)] | None = None) -> None:
    await play(interaction, searching.search(search) if search else browsing.show(), private=True)
