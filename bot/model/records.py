"""Declaring a kind of record. Storage, the cache, undo, export, import and erasure all work from the declaration."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, NamedTuple, TypeVar

from .values import ID_SPAN, MAX_COUNT, entry_number

ALWAYS = MAX_COUNT + 1


class Filing(NamedTuple):
    """Where to find a record that is not loaded with its Loge, without knowing its id."""

    shelf: str
    recency: int  # its order there
    link: int | None = None  # a number that it shares with others of its kind


class Searched(NamedTuple):
    """What a search finds a record by. Whoever may read the record may read all of this."""

    title: str
    texts: tuple[str, ...]


def recency(record_id: int, entry: int = 0) -> int:
    """Later entries come first, and the records of one entry in the order that it made them."""
    return ((entry or entry_number(record_id)) << 24) - record_id // ID_SPAN


class Record:
    """The base of a frozen dataclass whose fields have the types of ``values``."""

    __slots__ = ()
    KEY_REFUSAL: ClassVar[str] = "undo-changed-since"  # when an undo would bring it back under a key that is taken
    id: int

    @property
    def key(self) -> str | None:
        """What no two records of its kind in a Loge share."""
        return None

    @property
    def kept_until(self) -> int | None:
        """It is loaded with its Loge until a séance begins after this entry. With None, only when asked for."""
        return ALWAYS

    @property
    def filing(self) -> Filing | None:
        return None

    @property
    def searched(self) -> Searched | None:
        """Asked only of one that has a ``filing``."""
        return None

    @property
    def holds_pictures(self) -> bool:
        """Those that it names are kept for as long as it does."""
        return True

    def is_kept(self, seance_start: int) -> bool:
        return (until := self.kept_until) is not None and until >= seance_start

    def is_playable(self, last_entry: int) -> bool:
        """Whether play can have made it, beyond what its types say. Asked of what comes from a file."""
        return True


R = TypeVar("R", bound=Record)

KINDS: dict[str, dict[str | None, type[Record]]] = {}
"""Each kind's classes. Where there are several, as for cards, each has a ``KIND``, stored in the document."""
_NAMES: dict[type[Record], str] = {}


class UnknownKind(LookupError):
    """A class that is not declared with ``stored``, or a name that no class is declared under."""


def stored(kind: str) -> Callable[[type[R]], type[R]]:
    """The name is stored in rows, journal entries and files."""

    def declare(record: type[R]) -> type[R]:
        if KINDS.setdefault(kind, {}).setdefault(getattr(record, "KIND", None), record) is not record:
            raise ValueError(f"two records are declared as {kind}")
        _NAMES[record] = kind
        return record

    return declare


def kind_of(record: type[Record]) -> str:
    if record not in _NAMES:
        raise UnknownKind(record.__name__)
    return _NAMES[record]


def classes_of(kind: str) -> dict[str | None, type[Record]]:
    if kind not in KINDS:
        raise UnknownKind(kind)
    return KINDS[kind]


def of_class(by_kind: Mapping[str, Mapping[int, Any]], record: type[R]) -> Mapping[int, R]:
    held = by_kind.get(kind := kind_of(record), {})
    if len(classes_of(kind)) == 1:
        return held
    return {key: each for key, each in held.items() if isinstance(each, record)}
