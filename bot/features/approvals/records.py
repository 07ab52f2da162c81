"""The card that tells the Orator of a change to a sheet."""

from dataclasses import dataclass

from bot.model.cards import Card
from bot.model.loge_view import LogeView
from bot.model.people import Who
from bot.model.phrases import Phrase
from bot.model.records import stored
from bot.model.values import Line
from ordo_rules.character import SECRET_TEXTS


@stored("card")
@dataclass(frozen=True, kw_only=True)
class ApprovalCard(Card):
    """A change that stands unless an Orator refuses it, which undoes the entry of the same number."""

    KIND = "approval"

    who: Who
    story: list[Phrase]
    secrets: tuple[Line, ...] = ()  # the names of the fields behind Voir

    def facts(self, view: LogeView) -> object:
        return super().facts(view), self.who.id in view.magisters

    def is_playable(self, last_entry: int) -> bool:
        return bool(self.story) and set(self.secrets) <= set(SECRET_TEXTS)
