"""What play always leaves true of a record or a phrase, for those that come from a file and so may be anything."""

from typing import Any

from bot.model.phrases import decode
from bot.model.records import Record
from bot.model.rule_values import StoredThrow
from bot.model.values import MAX_ID, Line, entry_number

from . import documents
from .documents import Document, adapter
from .visiting import Visitor

_DEEPEST = 10
_LONGEST_PHRASE = 32_000  # characters


def check(condition: object) -> None:
    if not condition:
        raise ValueError("play cannot have made this")


def record(kind: str, document: Document, last_entry: int) -> Record:
    """The record, for a Loge whose latest entry is ``last_entry``. Anything else raises one of ``MALFORMED``."""
    found: Record = documents.load(kind, document)
    check(found.is_playable(last_entry) and (kind == "loge" or 1 <= entry_number(found.id) <= last_entry))
    PhraseChecker().record(kind, documents.dump(found))
    return found


class PhraseChecker(Visitor):
    """Only a phrase's form is checked. One whose message is unknown reads as a neutral line."""

    def phrase(self, value: Any) -> Any:
        check(isinstance(value, dict) and len(str(value)) <= _LONGEST_PHRASE)
        _check_value(value, 0)
        return value


def _check_value(value: Any, depth: int) -> None:
    check(depth < _DEEPEST)
    if isinstance(value, str):
        adapter(Line).validate_python(value)
    elif isinstance(value, int | float):
        check(abs(value) <= MAX_ID)
    elif isinstance(value, list) or "term" in value:
        check(isinstance(value, list) or isinstance(value["term"], str))
        for each in value if isinstance(value, list) else value.values():
            _check_value(each, depth + 1)
    elif (reference := decode(value)) is None:
        check(
            value.keys() == {"dice"}
            and list(map(list, adapter(StoredThrow).validate_python(value["dice"]))) == value["dice"]
        )
    else:
        fields = {name: getattr(reference, name) for name in reference.__slots__}
        check(adapter(type(reference)).validate_python(fields) == reference)
