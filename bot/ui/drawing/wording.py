"""Put phrases into words, in one language. Users' text is escaped here, and only here."""

import logging
import re
from collections.abc import Callable, Iterable
from copy import copy
from datetime import UTC, datetime, timedelta, tzinfo
from enum import Enum, auto
from functools import lru_cache
from itertools import islice
from typing import Any, Self

from babel.dates import format_date, format_time
from discord.utils import escape_mentions

from bot.core.reading import prose
from bot.core.reading.prose import Kind, Span
from bot.i18n import text
from bot.model.people import Member, Text
from bot.model.phrases import encode
from bot.model.values import MAX_PROSE
from bot.ui.dice import faces
from ordo_rules.errors import RuleError

from .command_mentions import link
from .marked import LONGEST, Writer
from .posts import size

# The last character of each match is escaped.
_MARKUP = re.compile(
    r"""
    [\\*_~`|<>\[\]\#]
    | :(?=//|[\w+-]+:)                                     # a link, an emoji's name
    | (?<=\w)\.(?=[a-z]{2})                                # a bare address
    | &(?=\#?\w+;)                                         # an entity
    | ^[^\S\n]*(?:[-+=](?=[-=\s]|$)|[0-9]+[.)](?=\s|$))    # a list, a rule, a heading's underline
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_EMOJI_OR_MENTION = re.compile(r"(<a?:\w{1,32}:[0-9]{1,20}>|<(?:@[!&]?|#)[0-9]{1,20}>)", re.ASCII)
_EPOCH = datetime.fromtimestamp(0, UTC)
_MOST_ITEMS = 8
_LONGEST_LIST = 2000  # characters: Fluent refuses a value of over 2,500
_PROSE = "\0"  # stands for a prose in its sentence, for the same reason
_OPENING_QUOTES = ("«", "“", '"')  # a prose that opens with one takes no second

UNKNOWN_PHRASE = "A stored phrase has no wording."

log = logging.getLogger(__name__)


class Medium(Enum):
    MESSAGE = auto()
    DOCUMENT = auto()  # Markdown read outside Discord, where a mention means nothing
    PLAIN = auto()  # labels, forms and pictures, which take no markup


def _escape(typed: str) -> str:
    """discord.py's ``escape_markdown`` leaves links, mentions and timestamps alive."""
    return escape_mentions(_MARKUP.sub(lambda found: found[0][:-1] + "\\" + found[0][-1], typed))


escape = lru_cache(maxsize=1024)(_escape)  # for names and short texts


class Wording:
    def __init__(
        self, language: str, medium: Medium = Medium.MESSAGE, member: Callable[[int], Member] | None = None
    ) -> None:
        """``member`` names whoever a text mentions, where Discord is not there to do it."""
        self.language = language
        self.emojis: faces.Emojis = {}  # with none, dice are digits
        self.zone: tzinfo | None = None  # of a date in prose, where Discord is not there to tell it; else the host's
        self._medium, self._member = medium, member
        self._most_items: int | None = _MOST_ITEMS

    def unabridged(self) -> Self:
        """It lists as many names as a sentence can hold."""
        whole = copy(self)
        whole._most_items = None
        return whole

    def __call__(self, key: str, /, **values: object) -> str:
        for name, value in values.items():
            values[name] = self._value(encode(value), name)
        return self._text(key, values)

    def word(self, value: object) -> str:
        """A phrase, a character, a user's text: anything that a phrase may hold."""
        return str(self._value(encode(value), ""))

    def problem(self, error: RuleError) -> str:
        return self(f"refusal-{error.code}", **error.values)

    def inline(self, values: Iterable[object]) -> str:
        return " · ".join(filter(None, map(self.word, values)))

    def prose(self, written: Text | str) -> list[str]:
        """Its lines, as a quotation that keeps its shape. Any of them may end a page. Labels take ``excerpt``."""
        return self._writer().quoted(prose.read(_words(written)))

    def excerpt(self, written: Text | str, most: int) -> str:
        """About so many characters of a prose, on one line and without its spoilers."""
        words = _words(written)
        first, *rest = islice(prose.cut(prose.run_on(prose.read(prose.beginning(words))), max(most, 1)), 2)
        spans = prose.trimmed(first)
        line = "".join(map(self.span, spans)) if self._medium is Medium.PLAIN else self._writer().inline(spans)
        return f"{line}…" if rest or len(words) > MAX_PROSE else line

    def span(self, span: Span) -> str:
        """A piece of prose, without its marks."""
        if span.kind is Kind.MENTION:
            return self._drawn(span.text)
        if span.kind is Kind.DATE:
            return span.text if self._medium is Medium.MESSAGE else self._date(span.text)
        if self._medium is Medium.PLAIN:
            return span.text
        return f"<{span.text}>" if span.kind is Kind.LINK else _escape(span.text)

    def _writer(self) -> Writer:
        return Writer(self.span, for_discord=self._medium is Medium.MESSAGE)

    def _date(self, token: str) -> str:
        """On paper, "in two hours" would soon be wrong."""
        seconds, _, style = token[3:-1].partition(":")
        moment = (_EPOCH + timedelta(seconds=int(seconds))).astimezone(self.zone)
        day = [] if style in ("t", "T") else [format_date(moment, "long", self.language)]
        hour = [] if style in ("d", "D") else [format_time(moment, "short", locale=self.language)]
        return ", ".join(day + hour)

    def _with_prose(self, phrase: dict[str, Any]) -> str:
        """One line stays inside its sentence, as does an excerpt of ``most`` characters. More go below its ``lead``."""
        words, lead = _words(phrase["text"]), self.word(phrase.get("lead") or "")
        if self._medium is Medium.PLAIN or "most" in phrase:
            line = self.excerpt(words, phrase.get("most", _LONGEST_LIST))
        else:
            lines = prose.read(words)
            if len(lines) != 1 or lines[0].bullet or size(line := self._writer().inline(lines[0].spans)) > LONGEST:
                return "\n".join(filter(None, [lead, *self._writer().quoted(lines)]))
        is_bare = line and not line.startswith(_OPENING_QUOTES)
        sentence = self._text(phrase["term"], {"text": _PROSE}) if is_bare else line and _PROSE
        led = self._text("prose-led", {"lead": lead, "text": sentence}) if lead and line else lead or sentence
        return led.replace(_PROSE, line)

    def _text(self, key: str, values: dict[str, Any]) -> str:
        words = text(self.language, key, **values)
        return link(words) if self._medium is Medium.MESSAGE else words

    def _value(self, value: Any, name: str) -> Any:
        if isinstance(value, dict):
            if "term" in value or "words" not in value:
                return self._phrase(value)
            value = value["words"]
        if isinstance(value, str):
            if name == "text" and "<" in value:
                return self._free_text(value)
            return value if self._medium is Medium.PLAIN else escape(value)
        if isinstance(value, list):
            return self.inline(value) if name == "facts" else self._listed(value)
        return int(value) if isinstance(value, bool) else value

    def _free_text(self, words: str) -> str:
        parts = enumerate(_EMOJI_OR_MENTION.split(words))
        return "".join(self._drawn(part) if index % 2 else self._value(part, "") for index, part in parts)

    def _drawn(self, token: str) -> str:
        """Free text may hold a server's emojis and mentions. Discord draws them, and only ``Post.pings`` notifies."""
        if self._medium is Medium.MESSAGE:
            return token
        if ":" in token:
            return self.word(f":{token.split(':')[1]}:")
        user = token.strip("<@!>")
        if self._member and user.isdecimal() and (name := self._member(int(user)).name):
            return f"@{self.word(name)}"
        return self("mentioned-channel" if "#" in token else "mentioned-role" if "&" in token else "mentioned-member")

    def _phrase(self, phrase: dict[str, Any]) -> str:
        """A stored phrase may come from a file or from a later release, and then have no wording here."""
        try:
            return self._known_phrase(phrase)
        except (LookupError, TypeError, AttributeError):
            log.warning(UNKNOWN_PHRASE)
            return text(self.language, "unknown-story")

    def _known_phrase(self, phrase: dict[str, Any]) -> str:
        if phrase.get("term") == "dice-bought":
            if self._medium is Medium.PLAIN:
                return f"{self.word(phrase['dice'])} · +{self('obscur-points', points=phrase['bought'])}"
            thrown = phrase["dice"].get("dice", ())
            if drawn := faces.drawn(thrown, phrase["bought"], self.emojis):
                return drawn if thrown else f"{self.word(phrase['dice'])} · {drawn}"
        if phrase.get("prose"):
            return self._with_prose(phrase)
        if "term" in phrase:
            values = {name: self._value(value, name) for name, value in phrase.items() if name != "term"}
            return self._text(phrase["term"], values)
        if "dice" in phrase and self._medium is Medium.PLAIN:
            return faces.glyphs(phrase["dice"])
        if "dice" in phrase:
            return faces.drawn(phrase["dice"], 0, self.emojis) or faces.digits(phrase["dice"])
        # A mention that pings nobody may read "@unknown-user". It is for a ping, or for want of a name.
        if phrase.get("member") and not phrase["name"] and self._medium is Medium.MESSAGE:
            return f"<@{phrase['member']}>"
        return self.word(phrase["name"]) or text(self.language, "someone")

    def _listed(self, values: list[Any]) -> str:
        shown = list(map(self.word, values[: self._most_items]))
        while len(listed := ", ".join(shown)) > _LONGEST_LIST and len(shown) > 1:
            shown.pop()
        more = len(values) - len(shown)
        return f"{listed} {text(self.language, 'and-more', count=more)}" if more > 0 else listed


def _words(written: Text | dict[str, Any] | str) -> str:
    return written.words if isinstance(written, Text) else written["words"] if isinstance(written, dict) else written
