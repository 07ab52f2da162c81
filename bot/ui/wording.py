"""Put phrases into words, in one language. Users' text is escaped here, and only here."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from discord.utils import escape_mentions

from bot.i18n import text
from bot.model.phrases import encode
from ordo_rules.dice import EXPLOSION, SUCCESS
from ordo_rules.errors import RuleError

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
_MOST_FACES = 60  # past this, dice are counted by face instead of listed
_MOST_ITEMS = 8


class Medium(Enum):
    MESSAGE = auto()
    DOCUMENT = auto()  # Markdown read outside Discord, where a mention means nothing
    PLAIN = auto()  # labels, forms and pictures, which take no markup


@lru_cache(maxsize=1024)
def escape(typed: str) -> str:
    """discord.py's ``escape_markdown`` leaves links, mentions and timestamps alive."""
    return escape_mentions(_MARKUP.sub(lambda found: found[0][:-1] + "\\" + found[0][-1], typed))


class Wording:
    def __init__(self, language: str, medium: Medium = Medium.MESSAGE) -> None:
        self.language = language
        self._medium = medium

    def __call__(self, key: str, /, **values: object) -> str:
        return text(self.language, key, **{name: self._value(encode(value), name) for name, value in values.items()})

    def word(self, value: object) -> str:
        """A phrase, a character, a user's text: anything that a phrase may hold."""
        return str(self._value(encode(value), ""))

    def problem(self, error: RuleError) -> str:
        return self(f"refusal-{error.code}", **error.values)

    def inline(self, values: Iterable[object]) -> str:
        return " · ".join(filter(None, map(self.word, values)))

    def _value(self, value: Any, name: str) -> Any:
        if isinstance(value, str) and name == "text" and "<" in value:
            parts = enumerate(_EMOJI_OR_MENTION.split(value))
            return "".join(self._drawn(part) if index % 2 else self._value(part, "") for index, part in parts)
        if isinstance(value, str):
            return value if self._medium is Medium.PLAIN else escape(value)
        if isinstance(value, dict):
            return self._phrase(value)
        if isinstance(value, list):
            return self.inline(value) if name == "facts" else self._listed(value)
        return int(value) if isinstance(value, bool) else value

    def _drawn(self, token: str) -> str:
        """Free text may hold a server's emojis and mentions. Discord draws them, and only ``Post.pings`` notifies."""
        if self._medium is Medium.MESSAGE:
            return token
        if ":" in token:
            return self.word(f":{token.split(':')[1]}:")
        return self("mentioned-channel" if "#" in token else "mentioned-role" if "&" in token else "mentioned-member")

    def _phrase(self, phrase: dict[str, Any]) -> str:
        if "term" in phrase:
            values = {name: self._value(value, name) for name, value in phrase.items() if name != "term"}
            return text(self.language, phrase["term"], **values)
        if "dice" in phrase:
            return _dice(phrase["dice"])
        if phrase.get("member") and self._medium is Medium.MESSAGE:
            return f"<@{phrase['member']}>"
        return self.word(phrase["name"]) or text(self.language, "someone")

    def _listed(self, values: list[Any]) -> str:
        listed = ", ".join(map(self.word, values[:_MOST_ITEMS]))
        more = len(values) - _MOST_ITEMS
        return f"{listed} {text(self.language, 'and-more', count=more)}" if more > 0 else listed


def _dice(thrown: Sequence[Sequence[int]]) -> str:
    """``6 → 4   5   2 ↻ 3``: successes in bold, rerolled dice struck out."""
    if sum(map(len, thrown)) > _MOST_FACES:
        counts = Counter(face for chain in thrown for face in chain)
        return "\N{EM SPACE}".join(f"{_face(face)} × {counts[face]}" for face in sorted(counts, reverse=True))
    return "\N{EM SPACE}".join(
        "".join(f"**{face}** → " if face == EXPLOSION else f"~~{face}~~ ↻ " for face in chain[:-1]) + _face(chain[-1])
        for chain in thrown
    )


def _face(face: int) -> str:
    return f"**{face}**" if face >= SUCCESS else str(face)
