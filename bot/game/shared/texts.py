"""Users' text as it is stored: composed accents, and nothing invisible that could break a line of a card."""

import re
import unicodedata

from ordo_rules.errors import require

MAX_NOTE = 200

# Controls, lone surrogates, zero-width spaces and the marks that reverse the direction of what follows.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\u200b\ufeff\u202a-\u202e\u2066-\u2069]")


def clean_text(text: str) -> str:
    return "\n".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip().splitlines())


def clean_line(text: str) -> str:
    return " ".join(clean_text(text).split())


def clean_note(text: str | None) -> str:
    note = clean_line(text) if text else ""
    require(len(note) <= MAX_NOTE, "note-too-long", most=MAX_NOTE)
    return note
