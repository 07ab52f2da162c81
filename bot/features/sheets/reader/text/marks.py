"""Tokens with their role in a sheet. Each role is one character, so a layout is a pattern over a text's ``shape``.

w word       a Aptitude       b another word for one     g gauge       l link (en, in)    & and
n number     d dice (3D)      r rerolls (2R)             p pips, points or a level        x doubtful figure
, comma      . full stop      : colon      - dash        * bold        e emoji, bullet    # heading
( ) brackets     | edge of a spoiler       _ wide gap    t tab         v new line in a cell    / new line
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from bot.core.reading.numbers import dice_at, number_at, rerolls_at
from bot.core.reading.tokens import Kind, Token, phrase_at, tokenise
from bot.core.reading.words import AND, ARTICLES, EACH, OF
from bot.features.sheets.reader import words

from . import markup, spelling

WORDS = "wabgl"
FIGURES = "ndrpx"
MEANINGFUL = WORDS + FIGURES
TIME = "time"

_SIGNS = {
    sign: role
    for role, signs in {
        ",": ",;/|·\\",
        ".": ".!?…",
        ":": ":=",
        "-": "-–—−→➜➔⇒➤>~_↳└├─",
        "*": markup.BOLD,
        "#": "#",
        "(": "([{【「『⟦",
        ")": ")]}】」』⟧",
        "|": markup.HIDE + markup.SHOW,
        "v": markup.CELL_BREAK,
        "/": "\n",
        "&": "&+",
    }.items()
    for sign in signs
}
_SMALL = words.SHEET_WORDS | words.DETERMINERS | words.LINKS | words.TOPICS | words.LEADS | words.RELATIVES | OF
_SMALL |= words.ITEM_LABELS | words.ONE_SPECIALITY | words.HAVING | EACH
_NAMES = {
    word: (role, meaning)
    for role, names in (("b", words.LOOSE_APTITUDES), ("g", words.GAUGES), ("a", words.APTITUDES))
    for word, meaning in names.items()
}
_AND = AND - {"plus"}
_BEFORE_A_LEVEL, _AFTER_POINTS = words.LEVEL_WORDS | words.LEVEL_SIGNS, words.POINTS | words.SPARE
_LINK = re.compile(r"<?https?://[^\s\ue000-\ue002]+")
_LIST_SIGN = re.compile(
    r"^[ >#\ue002]*([0-9]{1,2}[.)/]|[1-9](?= [-–] \D+[1-3][Rr])|[*+o]"
    r"|[IVX]{1,4}[.)](?= \w+\W*(?::|$))|[a-h]\))(?=[ \t]+\D)",
    re.MULTILINE,
)
_WITHIN_A_WORD = re.compile(  # se_battre, Sav.-faire, Prénom/Nom
    r"(?<=[^\W\d_])(?:_|\.(?=-))(?=-?[^\W\d_])|(?<=[^\W\d_]\.)-(?=[^\W\d_])"
    r"|(?i:(?<=nom)/(?=(?:pr[ée])?nom\b))"
)
_LEADER = re.compile(r"(?<= )[.…·]{2,}|[.…·]{4,}|(?<= )…(?= )")  # Famille ..... Roy
_BETWEEN_FIGURE_AND_LINK = re.compile(r"(?:(?<=[0-9] )|(?<=[0-9]D ))\w+ (?:en|in) ")  # 3 aussi en Viser
_TIME = re.compile(r"\b[0-9]{1,2}[:h][0-9]{2}\b")
_DIGIT_IN_A_WORD = re.compile(
    r"(?i)\b[^\W\d]{1,4}[0-9]{1,2}(?![dr]\b)[^\W\d]{1,6}\b|\b[0-9](?:ers?|ère|e|ème|st|nd|rd|th|[abc])\b"
    r"|\b[^\W\d]{1,3}(?:[0-9]{1,2}[^\W\d]{1,2}){1,3}[0-9][^\W\d]{0,6}\b"  # Z3r0
)
_DOUBTFUL = re.compile(
    r"(?<![0-9+])[0-9]D? ?(?:\+|-+>|→|=>|ou |or ) ?[0-9](?![0-9]|[0-9+ ]*= ?[0-9]{2})"  # 3+1, 2 -> 3
    r"|(?<![0-9],)[0-9][.,][1-9](?![0-9]?,[0-9]| ?[^\W\d])"  # 2,5
    r"|(?<=\s)-[0-9]"
)
_SAID_TWICE = re.compile(r"(?=([ndrp][_t*]*(?:([ndrp])|\(([ndrp])\))))")
_BY_A_FIGURE = f"(?:(?<=[{FIGURES}])|(?<=[{FIGURES}].)|(?=.{{1,4}}[{FIGURES}]))"
_WORDS_BY_A_FIGURE = re.compile(f"(?=w|bw){_BY_A_FIGURE}(?=([wb]w|wb)?)(?=(w)?)")  # two words, or else one
_OUT_OF = re.compile(
    r"(?:\.0+)?(?:(?: ?/ ?| sur )([0-9]{1,4})(?! ?[/0-9]| ?[DR]\b| (?:en|in) )| \((?:sur|of|out of) ([0-9]{1,2})\))?"
)


@dataclass(frozen=True, slots=True)
class Mark(Token):
    role: str = "w"
    meaning: str = ""  # which Aptitude or gauge, or a time of day
    hidden: bool = False  # within a spoiler

    @property
    def capital(self) -> bool:
        return self.text[0].isupper()


Marks = Sequence[Mark]


def marked(text: str) -> list[Mark]:
    marks = _joined(text, list(_simple(text)))
    marks = _merged(marks, _repeats(marks))
    return _merged(marks, _typos(text, marks))


def shape(marks: Marks) -> str:
    return "".join([each.role for each in marks])


def trimmed(marks: Marks, kept: str = MEANINGFUL) -> Marks:
    """From the first word or figure to the last."""
    inside = [index for index, each in enumerate(marks) if each.role in kept]
    return marks[inside[0] : inside[-1] + 1] if inside else []


def split(marks: Marks, roles: str) -> list[Marks]:
    cuts = [at for at, each in enumerate(marks) if each.role in roles]
    return [marks[start + 1 : end] for start, end in pairwise([-1, *cuts, len(marks)])]


def keys(marks: Marks) -> list[str]:
    return [each.key for each in marks if each.role in FIGURES or (each.role in WORDS and each.key[0].isalnum())]


def has_figure(marks: Marks) -> bool:
    return any(each.role in FIGURES for each in marks)


def says_nothing(marks: Marks) -> bool:
    """Such as ``Ma fiche ORDO``, ``Je joue`` or ``Et pour``."""
    said = keys(marks)
    return _SMALL.issuperset(said) or words.NAMING.get("".join(said), False)


def _simple(text: str) -> Iterator[Mark]:
    """One mark for each token and each wide gap."""
    whole = ((_LEADER, "-"), (_TIME, "w"), (_LINK, "w"), (_DIGIT_IN_A_WORD, "w"))
    forced = {at: role for pattern, role in whole for each in pattern.finditer(text) for at in range(*each.span())}
    forced |= {at: "e" for each in _LIST_SIGN.finditer(text) for at in range(*each.span(1))}
    skipped, times = ({each.start() for each in pattern.finditer(text)} for pattern in (_WITHIN_A_WORD, _TIME))
    end, hidden = 0, False
    for token in tokenise(text):
        if token.start in skipped:
            continue
        gap = text[end : token.start]
        if "\t" in gap or token.start - end > 2:
            yield Mark(Kind.SIGN, gap, end, token.start, " ", role="t" if "\t" in gap else "_", hidden=hidden)
        hidden = token.text == markup.HIDE or (hidden and token.text != markup.SHOW)
        kind, role = (Kind.SIGN, forced[token.start]) if token.start in forced else (token.kind, _role(text, token))
        meaning = TIME if token.start in times else ""
        yield Mark(kind, token.text, token.start, token.end, token.key, token.value, token.sides, role, meaning, hidden)
        end = token.end


def _role(text: str, token: Token) -> str:
    if token.kind is Kind.PIPS:
        return "p" if _counts(text, token) else "e"
    if token.key in words.ALSO and _BETWEEN_FIGURE_AND_LINK.match(text, token.start):
        return "l"
    if token.kind not in (Kind.SIGN, Kind.BREAK):
        return "&" if token.key in _AND else "l" if token.key in words.LINKS else "w"
    if token.text == "#" and text[token.end : token.end + 1].isalpha() and text[token.start - 1] == " ":
        return "w"
    if token.text == "." and _shortens(text, token.start):
        return "w"
    if token.text in _SIGNS:
        return _SIGNS[token.text]
    return "e" if unicodedata.category(token.text) in ("So", "Sk", "Cf", "Sm") and token.text not in "<×" else "w"


def _counts(text: str, pips: Token) -> bool:
    """A lone pip is a bullet, unless it follows a name and the sheet counts with it."""
    before = text[max(0, pips.start - 20) : pips.start].rstrip(" \t:(" + markup.BOLD)[-1:]
    follows_name = before.isalpha() or before == ")"
    last = text[pips.end : pips.end + 20].lstrip(" ")[:1] in ("", *"\n,;)")
    return len(pips.text) > 1 or (follows_name and (pips.text * 2 in text or (last and pips.text in "●•★")))


def _shortens(text: str, dot: int) -> bool:
    """As in ``Dr. Roy`` and ``J. Morel``."""
    word = re.split(r"[^\w]", text[max(0, dot - 6) : dot])[-1]
    return word.lower() in words.SHORT_TITLES - {"me"} or (len(word) == 1 and word.isupper())


def _joined(text: str, simple: list[Mark]) -> list[Mark]:
    """A figure with its unit, and a name of several words, each become one mark."""
    doubtful = {at for each in _DOUBTFUL.finditer(text) for at in range(*each.span())}
    found: list[Mark] = []
    at, count = 0, len(simple)
    while at < count:
        is_sign = simple[at].kind in (Kind.SIGN, Kind.BREAK) and simple[at].key not in _BEFORE_A_LEVEL
        joined = None if is_sign else _figure(text, simple, at) or _named(text, simple, at)
        mark, at = joined or (simple[at], at + 1)
        is_doubtful = mark.role in FIGURES and not doubtful.isdisjoint(range(mark.start, mark.end))
        found.append(replace(mark, role="x") if is_doubtful else mark)
    return found


def _whole(text: str, marks: Marks, role: str, meaning: str) -> Mark:
    first, end, key = marks[0], marks[-1].end, "".join([each.key for each in marks])
    typed = text[first.start : end]
    return Mark(first.kind, typed, first.start, end, key, first.value, first.sides, role, meaning, first.hidden)


def _named(text: str, marks: Marks, at: int) -> tuple[Mark, int] | None:
    found = phrase_at(marks, at, _NAMES)
    return (_whole(text, marks[at : found[1]], *found[0]), found[1]) if found else None


def _figure(text: str, marks: Marks, at: int) -> tuple[Mark, int] | None:
    """With what announces it and what follows it: ``niv. 2``, ``+2``, ``3 pts``, ``4/6``."""
    if marks[at].kind is Kind.SIGN and marks[at].role == "w" and marks[at].text.isalnum():
        return None  # part of a link, a time or a name such as r00t
    start = at + (marks[at].key in _BEFORE_A_LEVEL)
    start += marks[at].key in words.LEVEL_WORDS and shape(marks[start : start + 1]) in (".", ":")
    if (found := _amount(marks, start)) is None:
        return None
    role, value, end = found
    end += role == "d" and [each.key for each in marks[end : end + 2]] == ["r", "\n"]  # an empty box: Agir 3 D R
    while end < len(marks) and marks[end].key in _AFTER_POINTS:
        role, end = "p", end + 1
    in_series = text[max(0, marks[at].start - 3) : marks[at].start].replace(" ", "")[-2:-1].isdigit()
    out_of = None if in_series and text[marks[at].start - 1] == "/" else _OUT_OF.match(text, marks[end - 1].end)
    while out_of and end < len(marks) and marks[end].start < out_of.end():
        end += 1
    first, stop, key = marks[at], marks[end - 1].end, "".join([each.key for each in marks[at:end]])
    role = "p" if role == "n" and start > at else role
    sides = int(out_of[out_of.lastindex]) if out_of and out_of.lastindex else None
    return Mark(Kind.DICE, text[first.start : stop], first.start, stop, key, value, sides, role, "", first.hidden), end


def _amount(marks: Marks, at: int) -> tuple[str, int, int] | None:
    if at >= len(marks) or marks[at].kind is Kind.SIGN:
        return None
    if marks[at].role == "p":
        return "p", marks[at].value, at + 1
    if marks[at].kind is Kind.WORD and not number_at(marks, at):
        return None
    for role, read in (("d", dice_at), ("r", rerolls_at), ("n", number_at)):
        if found := read(marks, at):
            is_article = role == "n" and marks[at].key in ARTICLES and shape(marks[at + 1 : at + 2]) == "w"
            is_article = is_article and marks[at + 1].key not in words.POINTS
            return None if is_article else (role, *found)
    return None


def _merged(marks: list[Mark], runs: Iterable[tuple[int, int, Mark]]) -> list[Mark]:
    """Each run, from its start to its end, becomes its one mark. Of two that overlap, the first wins."""
    found, at = list[Mark](), 0
    for start, end, mark in runs:
        if start >= at:
            found += [*marks[at:start], mark]
            at = end
    return found + marks[at:]


def _repeats(marks: list[Mark]) -> Iterator[tuple[int, int, Mark]]:
    """``3 ●●●`` and ``●●● (3)`` are one figure, which is doubtful if they disagree."""
    for found in _SAID_TWICE.finditer(shape(marks)):
        start, end = found.span(1)
        mark, again = marks[start], marks[max(found.start(2), found.start(3))]
        is_price = mark.role + again.role == "rp" and mark.value == again.value  # an Atout's 2R (2 pts)
        if is_price or _is_pips(mark) != _is_pips(again):
            role = mark.role if mark.value == again.value else "x"
            yield start, end, replace(mark, end=marks[end - 1].end, role=role)


def _is_pips(mark: Mark) -> bool:
    return not any(map(str.isalnum, mark.text))


def _typos(text: str, marks: list[Mark]) -> Iterator[tuple[int, int, Mark]]:
    """Beside a figure, one or two words that are nearly an Aptitude's name are taken for it."""
    for found in _WORDS_BY_A_FIGURE.finditer(shape(marks)):
        for start, end in (found.span(1), found.span(2)):
            if start < end and (meaning := spelling.aptitude(keys(marks[start:end]))):
                yield start, end, _whole(text, marks[start:end], "b", meaning)
