"""The cards that change a sheet: an award, an approval and a draft."""

from dataclasses import dataclass, field

from bot.model.cards import Card
from bot.model.loge_view import LogeView
from bot.model.people import Who
from bot.model.phrases import Phrase
from bot.model.records import stored
from bot.model.values import Count, HolderId, Line, OwnerId, Prose, RecordId
from ordo_rules.character import SECRET_TEXTS


@dataclass(frozen=True, kw_only=True)
class Award:
    who: Who
    points: Count
    dilemme: bool | None = None  # the choice, once made


@stored("card")
@dataclass(frozen=True, kw_only=True)
class AwardCard(Card):
    KIND = "award"
    OUTLIVES_ERASURE = True

    scenario: Count
    awards: dict[RecordId, Award]  # by character id

    @property
    def pending(self) -> bool:
        return any(award.dilemme is None for award in self.awards.values())

    def is_playable(self, last_entry: int) -> bool:
        return all(key == each.who.id for key, each in self.awards.items())

    def holder(self, seat: int) -> Who | None:
        return self.awards[seat].who if seat in self.awards else None

    def _owing(self, view: LogeView) -> list[Who]:
        return [each.who for each in self.awards.values() if each.dilemme is None]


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


@stored("card")
@dataclass(frozen=True, kw_only=True)
class DraftCard(Card):
    """A sheet being created or edited. It keeps what was typed, right or wrong."""

    KIND = "draft"
    SCRATCH = True

    author: OwnerId
    character: HolderId = 0  # the one being edited
    reserve: bool = False  # the new sheet goes there
    fields: dict[Line, Prose] = field(default_factory=dict)
    seen: dict[Line, Prose] = field(default_factory=dict)  # what each edited field held: a list, or a fingerprint
    drawn: bool = False  # its numbers are as Au hasard left them
    pasted: bool = False
    unread: tuple[Prose, ...] = ()  # the pieces of pasted texts that are in no field yet
    guessed: bool = False  # no label gave its name
    done: bool = False

    @property
    def pending(self) -> bool:
        return not self.done
