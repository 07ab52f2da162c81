"""Discord's Markdown and decorations, brought down to the few signs that tell a sheet's parts from each other."""

import re
from collections import Counter

from bot.core.reading.texts import clean_text
from ordo_rules.aptitudes import Aptitude

HIDE, SHOW = "\ue000", "\ue001"  # the two ends of a spoiler
BOLD = "\ue002"
CELL_BREAK = "\u2028"  # a new line within a table's cell
LOCKS = frozenset("🔒🔐🔏🤫🤐🙊")  # each says that something is secret

_CUTTING = ' ,;|\t\n"'
_MASKS = "".join(chr(0xE010 + index) for index in range(len(_CUTTING)))
_MASK, _UNMASK = str.maketrans(_CUTTING, _MASKS), str.maketrans(_MASKS, _CUTTING)
_BARE = _UNMASK | str.maketrans("", "", HIDE + SHOW + BOLD)
_SPOILER = re.compile(  # or what is struck out, or a comment of Markdown's or Obsidian's
    r"(?:^\|\||\|\|(?!\n))(?!\|)(.+?)(?:\|\||\Z)|(~~.+?~~)|<!--(.*?)(?:-->|\Z)|%%(.*?)(?:%%|\Z)",
    re.DOTALL | re.MULTILINE,
)
_HIDDEN = re.compile(f"{HIDE}([^{SHOW}]*){SHOW}?")
_EMOJI = r"[\u2600-\u260f\u2614-\u2725\u2728-\u27bf\u2b50\U0001f000-\U0001faff]"  # no box, nor a frame's ✦
_LAST_EMOJI = re.compile(rf"[ :{BOLD}]*(?:{_EMOJI}[ \u200d{BOLD}]*)+(?={SHOW}?$)", re.MULTILINE)
_WEB_PAGE = re.compile(r"(?i)<!doctype html|<html\b|</(?:body|p|h[1-6]|td|li)>")
_TALLY = re.compile(r"(?<=[\w)\]] )(?:\*{2,6}|\+{2,6})(?= *(?:[,;)]|$))", re.MULTILINE)
_MOST_APTITUDES = 8
_REPEATED_SYMBOL = re.compile(r"(?<=[ \t\[])([\u2580-\u27bf\U0001f300-\U0001faff])\1{1,5}(?!\1)")
_NUMBERED_ALONG = re.compile(r"(?<=:) (?:1[.)]|#1) \D.{1,200} (?:2[.)]|#2) \D.*")  # Atouts : 1) Jo 2) Al
_ITEM_NUMBER = re.compile(r" (?:[1-9][.)]|#[1-9]) (?=[^\W\d])")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_ROMAN = re.compile(rf"(?<=[ \t(*])(?:{'|'.join(_NUMERALS)})(?= *(?:[,;.)|/·*-]|$))", re.MULTILINE)
_DOT_AS_COLON = re.compile(r"^([^\d·:\n]{1,40}) · (?=(\d)?)", re.MULTILINE)  # Agir · 3D
_INVISIBLE = "[\ue000-\ue01f\ufe0f\u20e3]"
_ODD_SPACE = r"[^\S\n\t]"
_FENCE_OR_CSV_HINT = r"^ *```\w*$|```|^sep=.$"
_UNDERLINE = r"^([^\n:0-9]{1,30}:?)\n[-=─═~]{3,}$"  # of a heading
_BANNER = r"^~{3,} ([^~\n]{1,80}) ~{3,}$"  # which strikes nothing out
_SMALL_TEXT_SIGN = r"^ *-# "
_STRONG_SIGN = r"(?<!\\)(?:\*{2,3}|(?<![\w/])__(?!_)|(?<!_)__(?![\w/])|`)"
_ITALICS = r"(^|[^\w\s\\] |^ +)([*_])(?! )([^*_\n]{1,300})(?<![ \\])\2(?!\w)"
_ESCAPED_SIGN = r"\\([^\w\s]|_)"
_TYPED_LOCK = r"(?<!\w):(?:lock|closed_lock_with_key|lock_with_ink_pen|shushing_face|zipper_mouth|speak_no_evil):"
_TYPED_EMOJI = r"<a?:\w+:\d+>|(?<!\S):[a-z_]{3,30}:(?!\S)|(?<!\S)[:;]-?[)DPp](?!\S)"
_OPTIONAL_PLURAL = r"(?<=[^\W\d_])\(s\)(?=\W*:)"  # Occupation(s) :
_CHAT_AUTHOR = r"^(\[[^\]\n]{0,20}[0-9][:h][0-9]{2}[^\]\n]{0,20}\] ?[^:\n]{1,30}?) ?: "  # [21:42] Manon :
_APTITUDES = " ".join(each.label for each in Aptitude)
_TEN_FIGURES = r"(?:[0-6]D?[ ,/-]{1,3}){9}[0-6]D?"
_IN_ORDER = (
    r"\(?(?:dans l.ordre(?: du livre| alphabétique)?|in (?:the )?(?:(?:rule)?book(?:.s)? |alphabetical )?order)\)?"
)
_FIGURES_THEN_ORDER = rf"(?i)(?<![0-9])(?={_TEN_FIGURES} +{_IN_ORDER}\.? *$)"
_ORDER_THEN_FIGURES = rf"(?i){_IN_ORDER}(?=[ :\n]{{1,4}}{_TEN_FIGURES})"
_CORRECTED_FIGURE = r"(?:~~[0-6][DdRr]?~~|[0-6]\u0336(?:[DdRr]\u0336)?) *(?=[0-6])"
_SPACE_BETWEEN_PIPS = "(?<=[●○]) (?=[●○])"
_FILLED_BLANK = r"(?<!\w)_+([0-9])_+ ?(?=[DR]\b)"  # Agir : _3_D
_GAUGES_AS_EMOJIS = r"^🩸 ?([0-9](?:/[0-9])?)[ |·,]+🌑 ?(?=[0-9](?:/[0-9]{1,2})? *$)"
_TYPED_BOXES = re.compile(r"\[[xX ]\](?: ?\[[xX ]\]){2,}")
_BOXES = str.maketrans("xX ", "☒☒☐", "[]")
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), written)
    for pattern, written in {
        _INVISIBLE: "",
        "\N{EM SPACE}": "   ",
        _ODD_SPACE: " ",
        _FENCE_OR_CSV_HINT: "",
        _UNDERLINE: r"\1",
        _BANNER: r"\1",
        _SMALL_TEXT_SIGN: "",
        _FILLED_BLANK: r"\1",
        _GAUGES_AS_EMOJIS: r"Sang \1, Obscur ",
        _STRONG_SIGN: BOLD,
        _ITALICS: rf"\1{BOLD}\3{BOLD}",
        _ESCAPED_SIGN: r"\1",
        _OPTIONAL_PLURAL: "",
        _CHAT_AUTHOR: r"\1\n",
        _ORDER_THEN_FIGURES: _APTITUDES,
        _FIGURES_THEN_ORDER: f"{_APTITUDES} ",
        _CORRECTED_FIGURE: "",
        _TYPED_LOCK: "🔒",
        _TYPED_EMOJI: "🙂",
        "[🎲▰█▮]": "●",
        "[▱░▯]": "○",
        _SPACE_BETWEEN_PIPS: "",
    }.items()
]


def simplified(text: str) -> str:
    """Nothing within a spoiler can cut a table's cell, until it is ``unmasked``. Empty cells keep their place."""
    text = "\n".join(clean_text(f"|{line}|")[1:-1] for line in text.splitlines())
    text = _TYPED_BOXES.sub(lambda found: found[0].replace("] [", "][").translate(_BOXES), text)
    text = _TALLY.sub(lambda found: "●" * len(found[0]), text)
    text = _NUMBERED_ALONG.sub(lambda found: _ITEM_NUMBER.sub("\n", found[0]), _with_colons(_in_usual_figures(text)))
    for pattern, written in _REWRITES:
        text = pattern.sub(written, text)
    return _SPOILER.sub(lambda found: HIDE + found[found.lastindex or 0].translate(_MASK) + SHOW, text)


def _in_usual_figures(text: str) -> str:
    """A sheet may count in Roman numerals or with any symbol. It then does so for most of its Aptitudes."""
    if len(_ROMAN.findall(text)) >= _MOST_APTITUDES:
        text = _ROMAN.sub(lambda found: str(_NUMERALS.index(found[0]) + 1), text)
    for symbol, count in Counter(_REPEATED_SYMBOL.findall(text.replace("\ufe0f", ""))).most_common(1):
        text = text.replace(symbol, "●") if count >= _MOST_APTITUDES and symbol not in "○◯⚪□⬜◇☆☐░" else text
    return text


def _with_colons(text: str) -> str:
    """A middle dot parts two items, unless most Aptitudes have one before their figure."""
    before_figures = sum(bool(figure) for _, figure in _DOT_AS_COLON.findall(text))
    return _DOT_AS_COLON.sub(r"\1 : ", text) if before_figures >= _MOST_APTITUDES else text


def is_web_page(text: str) -> bool:
    return _WEB_PAGE.search(text) is not None


def last_emoji(text: str, start: int) -> str:
    """Those from here to the end of the line, if it holds nothing else. A padlock is no part of a text."""
    found = _LAST_EMOJI.match(text, start)
    return found[0] if found and LOCKS.isdisjoint(found[0]) else ""


def with_spoilers(text: str) -> str:
    """As Discord writes them."""
    return _HIDDEN.sub(lambda found: f"||{said}||" if (said := found[1].strip()) else "", text)


def unmasked(text: str) -> str:
    return text.translate(_UNMASK)


def on_one_line(text: str) -> str:
    return " ".join(text.translate(_BARE).split())


def bare(text: str) -> str:
    """The words alone, as a field holds them."""
    return "\n".join(" ".join(line.split()) for line in text.translate(_BARE).splitlines()).strip()
