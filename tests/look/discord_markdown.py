"""What Discord's client makes of a text, after the rules of simple-markdown, on which it is built.

At each position the first rule that matches wins, but of the three kinds of emphasis the longest match does.
"""

import re
from typing import NamedTuple

_BODY = r"((?:\\[\s\S]|[^\\])+?)"
_EMPHASIS = [
    ("italic", re.compile(r"\*(?=\S)((?:\*\*|\\[\s\S]|\s+(?:\\[\s\S]|[^\s*\\]|\*\*)|[^\s*\\])+?)\*(?!\*)")),
    ("italic", re.compile(r"_((?:__|\\[\s\S]|[^\\_])+?)_\b", re.ASCII)),
    ("bold", re.compile(rf"\*\*{_BODY}\*\*(?!\*)")),
    ("underline", re.compile(rf"__{_BODY}__(?!_)")),
]
_SPOILER = re.compile(r"\|\|([\s\S]+?)\|\|")
_PIECES = {
    "escaped": re.compile(r"\\([^0-9A-Za-z\s])"),
    "link": re.compile(r"<([^: >]+:/[^ >]+)>"),
    "drawn": re.compile(r"(<t:-?\d+(?::\w)?>|<(?:@[!&]?|#)\d+>|<a?:\w+:\d+>)"),
}
_FORBIDDEN = re.compile(r"\[[^\]]*\]\(|`|~~|@everyone|@here|</\w|https?://")
_BLOCK = re.compile(r"#{1,3} |-# |>")
_ITEM = re.compile(r" *(?:[-*]|\d+\.) ")


class Seen(NamedTuple):
    text: str
    marks: frozenset[str]


def quotation(lines):
    """What is seen of lines that must each be quoted, and hold nothing that prose does not keep."""
    found = []
    for line in lines:
        assert line.startswith("> ") and "\n" not in line, line
        item = _ITEM.match(line, 2)
        rest = line[item.end() if item else 2 :]
        assert not (_BLOCK.match(rest) or _ITEM.match(rest)), line
        found += [Seen(item[0] if item else "", frozenset()), *inline(rest), Seen("\n", frozenset())]
    return found


def inline(text, marks=frozenset()):
    found, at = [], 0
    while at < len(text):
        nested = [
            (name, match) for name, rule in [*_EMPHASIS, ("spoiler", _SPOILER)] if (match := rule.match(text, at))
        ]
        if nested:
            name, match = max(nested, key=lambda each: each[1].end())
            found += inline(match[1], marks | {name})
        elif match := next(filter(None, (rule.match(text, at) for rule in _PIECES.values())), None):
            found.append(Seen(match[1], marks))
        else:
            assert not _FORBIDDEN.match(text, at), text
            assert text[at] not in "*_|", f"a sign is left open in {text!r}"
            found.append(Seen(text[at].strip("\N{ZERO WIDTH SPACE}"), marks))
        at = match.end() if nested or match else at + 1
    return found
