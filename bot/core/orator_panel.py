"""The one control behind which a card keeps what is the Orator's."""

from dataclasses import dataclass

from bot.model.cards import Card

from .actions import query
from .context import Context


@dataclass(frozen=True, slots=True)
class OratorPanel:
    card: int


@query("orator-panel", button=True)
def open_panel(ctx: Context) -> None:
    ctx.require_orator()
    ctx.out.show_private(OratorPanel(ctx.clicked(Card).stands_for))
