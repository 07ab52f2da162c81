"""The preview of an import. All that was read waits apart from it: see ``drafts``."""

from dataclasses import dataclass, field

from bot.features.combat.records.foe_lists import FoeRow
from bot.model.cards import Card
from bot.model.items import ItemKind
from bot.model.loge_view import LogeView
from bot.model.records import stored
from bot.model.values import Count, Line, Opaque


@dataclass(frozen=True, slots=True)
class Listed:
    count: Count = 0
    first: tuple[Line, ...] = ()


@dataclass(frozen=True, slots=True)
class Doubt:
    """A person's figures, or a fight's foes."""

    at: Count  # its item, among those that were read
    kind: ItemKind
    title: Line
    words: Line
    rows: tuple[FoeRow, ...] = ()  # of foes, unless none could be read
    coming: tuple[FoeRow, ...] = ()  # the file's own people among them, with its figures


@dataclass(frozen=True, slots=True)
class Preview:
    title: Line
    found: dict[ItemKind, Listed]
    pictures: Count = 0
    missing: Listed = Listed()  # pictures
    ignored: Listed = Listed()  # files
    quotes: Listed = Listed()  # the items whose quotes may be for players, with a few of those
    known: Count = 0  # items that an earlier import brought
    doubts: tuple[Doubt, ...] = ()


@stored("card")
@dataclass(frozen=True, kw_only=True)
class ImportCard(Card):
    KIND = "scenario-import"
    EXPIRES = SCRATCH = True  # but see ``is_closed``

    draft: Line
    preview: Preview
    quotes_for_players: bool = False
    answers: Opaque[dict[int, str]] = field(default_factory=dict)  # to its doubts, by item: a level, or foes
    done: bool = False

    facts = Card.facts

    @property
    def pending(self) -> bool:
        return not self.done

    def is_closed(self, view: LogeView) -> bool:
        """A new séance only takes it out of memory: it is no part of play, and waits as long as its upload is kept."""
        return self.cancelled
