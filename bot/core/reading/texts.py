"""Users' text as it is stored: composed accents, and nothing invisible that could break a line of a card."""

import re
import unicodedata
from urllib.parse import quote, urlsplit

from bot.model.items import MAX_TITLE
from bot.model.links import LINK, MAX_LINK, picture_fault
from bot.model.phrases import term
from bot.model.values import MAX_PROSE
from ordo_rules.errors import RuleError, require

MAX_NOTE = 200  # beside a roll
MAX_PASSAGE = 1000  # of the story
MAX_BOND = 500

# Controls, lone surrogates, zero-width spaces and the marks that reverse the direction of what follows.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\u200b\ufeff\u202a-\u202e\u2066-\u2069]")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;:?]*[A-Za-z]")  # a colour, as in Discord's ansi blocks
# Joiners, selectors, direction marks and fillers. They have a use beside other signs, and show nothing alone.
_BLANK = re.compile(
    r"[\s\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c-\u200f\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\U000e0000-\U000e0fff]*"
)
_FILLERS = re.compile("[\u115f\u1160\u3164\uffa0]")  # blanks that Unicode, and so ``fold``, counts as letters
_GAPS = re.compile(r"(?<=\S)[ \t]+")  # a list's indent stays
_BLANK_LINES = re.compile(r"\n{3,}")
_DISCORD_FILES = ("cdn.discordapp.com", "media.discordapp.net")
_URL_SIGNS = "%!$&'()*+,;=:@/?"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # what editors and spreadsheets save French and English in


def decoded(content: bytes) -> str | None:
    from charset_normalizer import from_bytes  # only text files need it

    # In that order: an odd sign makes the library prefer another reading of what is valid UTF-8.
    fitting = {each.encoding: each for each in from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)}
    return next((str(fitting[each]) for each in _ENCODINGS if each in fitting), None)


def clean_text(text: str) -> str:
    kept = unicodedata.normalize("NFC", _INVISIBLE.sub("", _TERMINAL_CODE.sub("", text)))
    return "" if _BLANK.fullmatch(kept) else "\n".join(kept.strip().splitlines())


def clean_line(text: str) -> str:
    return " ".join(clean_text(text).split())


def clean_name(text: str) -> str:
    require(name := clean_line(_FILLERS.sub(" ", text)), "name-empty")
    return unhidden(name)


def unhidden(text: str, field: str = "name") -> str:
    """For a name, or another text that the table reads as it is. One end of a spoiler is enough to refuse it."""
    require("||" not in text, "hidden-in-public", field=term(f"field-{field}"))
    return text


def unspoiled(line: str, field: str) -> str:
    """For a line that is shown with no marks, where a spoiler would hide nothing."""
    return unhidden(line, field) if line.count("||") > 1 else line


def clean_note(text: str | None, *, public: bool = True) -> str:
    note = clean_line(text) if text else ""
    if public:
        unspoiled(note, "note-text")
    require(len(note) <= MAX_NOTE, "note-too-long", most=MAX_NOTE)
    return note


def clean_passage(text: str, most: int = MAX_PASSAGE) -> str:
    passage = clean_line(text)
    require(len(passage) <= most, "passage-too-long", most=most)
    return passage


def clean_prose(text: str, most: int = MAX_PROSE) -> str:
    """As it was typed, with its lines and its marks: ``prose`` reads it."""
    lines = (_GAPS.sub(" ", each).rstrip() for each in clean_text(text).split("\n"))
    words = _BLANK_LINES.sub("\n\n", "\n".join(lines))
    require(len(words) <= most, "passage-too-long", most=most)
    return words


def clean_title(text: str) -> str:
    title = unspoiled(clean_line(text), "title")
    require(len(title) <= MAX_TITLE, "title-too-long", most=MAX_TITLE)
    return title


def clean_link(text: str) -> str:
    """The link of a picture that Discord can go on showing, or nothing."""
    link = https_link(text)
    if fault := picture_fault(link):
        raise RuleError("not-a-picture", why=term(fault))
    return link


def https_link(text: str) -> str:
    """An https link as Discord accepts it, or nothing. An attachment's loses its signature, which Discord renews."""
    typed = clean_line(text).strip("<>")
    if not typed:
        return ""
    try:
        parts = urlsplit(typed)
        host = parts.netloc.lower().encode("idna").decode()
    except ValueError:
        raise RuleError("bad-link", most=MAX_LINK) from None
    query = "" if host in _DISCORD_FILES and parts.path.startswith("/attachments/") else parts.query
    link = f"{parts.scheme}://{host}{quote((parts.path or '/') + (query and f'?{query}'), safe=_URL_SIGNS)}"
    require(" " not in typed and len(link) <= MAX_LINK and re.fullmatch(LINK, link), "bad-link", most=MAX_LINK)
    return link
