"""Comments and spoilers. They are marked before anything else is read, so that none can reach a players' part."""

import re

_OPEN, _CLOSE = "\x01", "\x02"  # a cleaned text holds neither
_MARKS = re.compile(f"([{_OPEN}{_CLOSE}])")

# Code is matched only to be passed over. What is never closed runs to the end, as in an editor.
_COMMENTS = re.compile(
    r"^ {0,3}(?P<fence>```|~~~).*?^ {0,3}(?P=fence)|`[^`\n]+`|<!--(?P<a>.*?)(?:-->|\Z)|%%(?P<b>.*?)(?:%%|\Z)",
    re.DOTALL | re.MULTILINE,
)
_FOLDED = re.compile(
    r"(?P<a><(?P<tag>details|spoiler)\b(?:(?:(?!<(?P=tag)).)*?</(?P=tag)>|.*</(?P=tag)>|.*)"
    r"|<(?P<any>\w+)\s[^<>]*\b(?:spoiler|hidden|secret)\b[^<>]*>.*?(?:</(?P=any)>|\Z))",
    re.DOTALL | re.IGNORECASE,
)
_LATER_QUOTE = re.compile(r"(?<=\n)(?P<a> {0,3}>.*)")
_SPOILERS = re.compile(r"\|\|(?P<a>.*?)(?:\|\||\Z)|>!(?!\[)(?P<b>.*?)(?:!<|\Z)", re.DOTALL)
_OUTER_BARS = re.compile(r"\|\|(?P<a>.*)\|\|", re.DOTALL)
_CLOSED_LATER = re.compile(r">!(?!\[)(?P<a>(?:(?!>!|!<|\n\n).)*\n\n(?:(?!>!).)*?)!<", re.DOTALL)


def mark_comments(text: str) -> str:
    return _COMMENTS.sub(_mark, text)


def mark_folded(text: str) -> str:
    """HTML that a page shows only on a click."""
    return _FOLDED.sub(_mark, text)


def mark_folded_quotes(text: str) -> str:
    """For a whole file: the headings within such HTML still part its items."""
    return _FOLDED.sub(lambda folded: _LATER_QUOTE.sub(_mark, folded[0]), text)


def mark_spoilers(text: str) -> str:
    return _SPOILERS.sub(_mark, text)


def mark_long_spoilers(text: str) -> str:
    """Those that one paragraph leaves open and another closes. Nothing tells which bars pair, so the outermost do."""
    blocks = text.split("\n\n")
    if len(odd := [at for at, each in enumerate(blocks) if each.count("||") % 2]) > 1:
        spanned = slice(odd[0], odd[-1] + 1)
        blocks[spanned] = [_OUTER_BARS.sub(_mark, "\n\n".join(blocks[spanned]))]
    return _CLOSED_LATER.sub(_mark, "\n\n".join(blocks))


def split(line: str) -> tuple[str, str]:
    """What shows of it, and what is hidden. Marks may overlap."""
    shown, hidden, depth = [], [], 0
    for piece in _MARKS.split(line):
        if piece in (_OPEN, _CLOSE):
            depth += 1 if piece == _OPEN else -1
        elif depth:
            hidden.append(piece.strip())
        else:
            shown.append(piece)
    return "".join(shown), " ".join(filter(None, hidden))


def unmarked(text: str) -> str:
    """Hidden words join no others."""
    return re.sub(r"(?<=\w)[\x01\x02]+(?=\w)", " ", text).replace(_OPEN, "").replace(_CLOSE, "")


def _mark(found: re.Match[str]) -> str:
    """Line by line, so that none of its lines starts as a heading or a quote does."""
    groups = found.groupdict()
    if (words := groups.get("b") if groups["a"] is None else groups["a"]) is None:
        return found[0]
    return "\n".join(f"{_OPEN}{line}{_CLOSE}" for line in words.split("\n"))
