"""What a stored value is. Validation, export and erasure follow these types: no stored field is a bare int or str."""

from enum import Enum, auto
from typing import Annotated, Any, TypeVar

from annotated_types import Interval, MaxLen
from pydantic import StringConstraints

T = TypeVar("T")

MAX_COUNT = 999_999_999  # what a 32-bit column can hold
MAX_ID = 2**63 - 1  # of Discord
MAX_LINE = 200
MAX_PROSE = 4000  # the longest field of a Discord form
ID_SPAN = MAX_COUNT + 1
"""A record's id is the number of the entry that created it, plus this much for each sibling created before it."""


class Is(Enum):
    USER = auto()
    OWNER = auto()
    CHARACTER = auto()
    HOLDER = auto()
    SHEET_TEXT = auto()
    PHRASE = auto()
    OPAQUE = auto()
    LOCAL = auto()
    SET_BY_IMPORT = auto()
    UNJOURNALED = auto()


Count = Annotated[int, Interval(ge=0, le=MAX_COUNT)]
DiceCount = Annotated[int, Interval(ge=0, le=9999)]
"""Bounded so that no click throws a million dice."""
EntryNumber = Count
RecordId = Annotated[int, Interval(ge=0, lt=10_000 * ID_SPAN)]
DiscordId = Annotated[int, Interval(ge=0, le=MAX_ID)]
"""A channel, a role or a message."""

UserId = Annotated[DiscordId, Is.USER]
"""A person. Their erasure makes it 0, or takes it out of its list."""
OwnerId = Annotated[DiscordId, Is.USER, Is.OWNER]
"""The person whose erasure removes the whole record."""
CharacterId = Annotated[RecordId, Is.CHARACTER]
HolderId = Annotated[RecordId, Is.CHARACTER, Is.HOLDER]
"""The character whose erasure removes the whole record."""

Line = Annotated[
    str, StringConstraints(max_length=MAX_LINE, pattern=r"^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*$")
]
"""The game's or the table's words, on one line. No erasure touches them: a person's own words are a ``Text``."""
Prose = Annotated[str, MaxLen(MAX_PROSE)]
"""The same, on any number of lines."""
SheetText = Annotated[Line, Is.SHEET_TEXT]
"""Words from the sheet of the nearest ``who``, such as a Spécialité's name. They are blanked with that character."""
Phrase = Annotated[dict[str, Any], Is.PHRASE]
"""See ``phrases``."""

# These qualify a record's own fields.
Opaque = Annotated[T, Is.OPAQUE]
"""It may name anyone in any spelling. Its record is never exported, and goes at any erasure in its Loge."""
Local = Annotated[T, Is.LOCAL]
"""It means nothing on another server, and is left out of a Loge's file."""
SetByImport = Annotated[T, Is.SET_BY_IMPORT]
"""An import gives it a new value, so no earlier change to it can be undone there."""
Unjournaled = Annotated[T, Is.UNJOURNALED]
"""No undo takes it back."""


def entry_number(record_id: int) -> int:
    """The entry that created a record."""
    return record_id % ID_SPAN
