"""Discord's Markdown, read with markdown-it. What prose does not keep has no rule here, and so stays text.

Discord has no paragraphs: a mark may run over any number of lines, and a list's item is one line. So the whole text
goes through the inline parser.
"""

import re
from collections import Counter

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from .prose import Kind, Line, Mark, Span, idle_bars, merged

_DEEPEST = 3
_IN_LINK = r"""(?!@everyone|@here)[^\s<>\[\]()*|\\`"«»]"""
_PIECES = re.compile(
    rf"""
    (?P<newline>\n)
    | (?P<bullet>^[ \t]*(?:[-*]|[0-9]{{1,3}}\.)[ ]+(?=\S))
    | (?P<spoiler>\|\|)
    | (?P<DATE><t:-?[0-9]{{1,10}}(?::[tTdDfFsSR])?>)
    | (?P<MENTION><a?:[A-Za-z0-9_]{{1,32}}:[0-9]{{1,20}}>|<(?:@[!&]?|\#)[0-9]{{1,20}}>)
    | (?P<LINK>(?P<angle><)?https?://(?:{_IN_LINK}|\((?:{_IN_LINK}){{1,80}}\)){{1,500}}
        (?(angle)>|(?<![.,:;!?'’…_~])))
    | (?P<theirs>[*_]|\\[!-/:-@\[-`{{-~])
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKS = {"*": Mark.ITALIC, "_": Mark.ITALIC, "**": Mark.BOLD, "__": Mark.UNDERLINE}


def _piece(state: StateInline, silent: bool) -> bool:
    """Words up to the next piece, or one of Discord's own. Emphasis and escapes are left to markdown-it."""
    found = _PIECES.search(state.src, state.pos)
    start = found.start() if found else state.posMax
    if start > state.pos:
        state.pending += state.src[state.pos : start]
        state.pos = start
    elif found and found.lastgroup != "theirs":
        state.push(str(found.lastgroup), "", 0).content = found[0]
        state.pos = found.end()
    else:
        return False
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """In Discord a double sign opens and closes whatever stands beside it, as in ``**Nom : **Isaac``."""
    before = len(state.delimiters)
    found = emphasis.tokenize(state, silent)
    for each in state.delimiters[before:]:
        if each.length in (2, 3):
            each.open = each.close = True
    return found


_MARKDOWN = MarkdownIt("zero").enable(["escape", "emphasis"])
_MARKDOWN.inline.ruler.at("text", _piece)
_MARKDOWN.inline.ruler.at("emphasis", _emphasis)


def parse(words: str) -> list[Line]:
    tokens: list[Token] = []
    _MARKDOWN.inline.parse(words, _MARKDOWN, {}, tokens)
    bars = [each for each in tokens if each.type == "spoiler"]
    idle = idle_bars(words)
    for each in bars[idle.start : idle.stop]:
        each.type = "text"
    reader = _Reader()
    for token in tokens:
        reader.take(token)
    return [line._replace(spans=merged(line.spans)) for line in reader.lines]


class _Reader:
    def __init__(self) -> None:
        self.lines = [Line([])]
        self._open: Counter[Mark] = Counter()
        self._marks = Mark(0)
        self._items: list[tuple[int, int]] = []  # the indent and the number of the last item at each depth

    def take(self, token: Token) -> None:
        if token.type == "newline":
            if self.lines[-1].spans and not self.lines[-1].bullet:
                self._items = [(0, number) for _, number in self._items[:1] if number]
            self.lines.append(Line([]))
        elif token.type == "spoiler":
            self._marks ^= Mark.SPOILER
        elif token.nesting:
            mark = _MARKS[token.markup]
            self._open[mark] += token.nesting
            self._marks = self._marks | mark if self._open[mark] else self._marks & ~mark
        elif not (token.type == "bullet" and self._starts_item(token.content)):
            kind = Kind.__members__.get(token.type, Kind.WORDS)
            text = token.content.strip("<>") if kind is Kind.LINK else token.content
            self.lines[-1].spans.append(Span(text, self._marks, kind))

    def _starts_item(self, typed: str) -> bool:
        """Not with a number that a spoiler hides, or that Discord would replace with the next in order."""
        indent, sign = len(typed) - len(typed.lstrip()), typed.strip()
        number = int(sign[:-1]) if sign.endswith(".") else 0
        outer = [each for each in self._items if each[0] < indent][:_DEEPEST]
        previous = self._items[len(outer)][1] if len(self._items) > len(outer) else 0
        if sign.endswith(".") and (Mark.SPOILER in self._marks or number not in (1, previous + 1)):
            return False
        self._items = [*outer, (indent, number)]
        above = next((each for each in reversed(self.lines) if each.spans), None)
        depth = min(len(outer), above.depth + 1) if above and above.bullet else 0
        self.lines[-1] = Line([], sign if number else "-", depth)
        return True
