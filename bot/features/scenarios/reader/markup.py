"""Any editor's Markdown, as the prose that the bot shows: links, HTML and tables become plain, and pictures leave."""

import re
from collections.abc import Iterator
from html import unescape
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from bot.core.reading.texts import clean_line, clean_text
from bot.features.scenarios.reading import Part

from .files import is_picture

# With no rule for emphasis or lists, their signs pass through as they were typed.
_RULES = ["autolink", "backticks", "entity", "escape", "html_inline", "image", "link"]
_KEPT_ESCAPES = "*_|\\"
_WEB = re.compile(r"https?://", re.IGNORECASE)
_WIKILINK = re.compile(r"(?<!\\)!?\[\[([^\[\]\n]+)\]\]")
_SPACED_TARGET = re.compile(r"(?<!\\)\]\(([^<>()\n\"]* [^<>()\n\"]*\.\w{2,4})\)")
_TAG = re.compile(r"<(/?)(\w+)")
_ATTRIBUTE = re.compile(r"""\b(src|alt|href)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_STYLES = re.compile(r"<(style|script)\b.*?</\1>", re.DOTALL | re.IGNORECASE)
_TAG_SIGNS = {
    "b strong": ("**", "**"),
    "i em": ("*", "*"),
    "h1 h2 h3 h4 h5 h6 summary": ("\v**", "**\v"),
    "td th": ("\f", ""),
    "li": ("\v- ", ""),
    "br hr p div ul ol dl dt dd blockquote details aside section center figure figcaption pre": ("\v", "\v"),
    "table thead tbody tfoot tr caption": ("\v", "\v"),
    "a span u s del ins mark small big font code kbd abbr cite col colgroup spoiler": ("", ""),
    "sup sub": (" ", ""),
}
"""What stands for each tag as it opens and closes. \\v is at most one line break, and \\f opens a cell."""
_TAGS = {tag: signs for tags, signs in _TAG_SIGNS.items() for tag in tags.split()}
_RULE = re.compile(r"\s*([-*_=])(?:\s*\1){2,}\s*")
_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")
_HEADING = re.compile(r"#{1,6}\s+(.+)")
_CALLOUT = re.compile(r"\[!([^\]]+)\][-+]?")
_SIGNS = re.compile(r"([\\`*_\[\]#>=-])")


def any_link(url: str) -> bool:
    return True


def _parser(*more: str) -> MarkdownIt:
    parser = MarkdownIt("zero", {"html": True}).enable([*_RULES, *more]).disable("text_join")
    parser.validateLink = any_link  # type: ignore[method-assign]
    return parser


_PROSE, _TITLE = _parser(), _parser("emphasis")


def prose(lines: list[str], references: dict[str, Any]) -> tuple[Part, list[str]]:
    """Also the descriptions of its pictures and links, which their writer did not see on the page."""
    flattener = _Flattener(_PROSE, references)
    blocks = re.split(r"\n\s*\n", _STYLES.sub("", "\n".join(lines)))
    paragraphs = [_tidy(flattener.flat(_plain_lines(each))) for each in blocks]
    text = clean_text("\n\n".join(filter(None, paragraphs)))
    return Part(text, tuple(dict.fromkeys(flattener.pictures))), flattener.captions


def title(heading: str, references: dict[str, Any]) -> tuple[str, list[str]]:
    """Its bare words, and in Markdown what else it held."""
    flattener = _Flattener(_TITLE, references, bare=True)
    words = clean_line(flattener.flat(re.sub(r"\s*\{[#.][^{}]*\}$", "", _unlinked(heading))))
    return words, [*flattener.captions, *(f"![](<{each}>)" for each in flattener.pictures)]


def literal(words: str) -> str:
    """Markdown that reads as just these words."""
    return _SIGNS.sub(r"\\\1", words.replace("&", "&amp;").replace("<", "&lt;"))


def as_text(fenced: list[str], fence: str) -> list[str]:
    """A block of code, line for line. None of them is a quote."""
    return [unquotable(line.strip().removeprefix(fence).lstrip(fence[0]).replace("<", "&lt;")) for line in fenced]


def unquotable(line: str) -> str:
    return re.sub(r"^(\s*)([>#])", r"\1\\\2", line)


def defining(line: str, target: str) -> str:
    """The line that defines a link is no link itself. A picture shows where it is used."""
    return "" if is_picture(target) and not _WEB.match(target) else line.replace("[", "\\[", 1)


def _plain_lines(block: str) -> str:
    lines = _unlinked(block).split("\n")
    if any(map(_UNDER_HEADER.fullmatch, lines)):
        lines = [_row(each) for each in lines if not _UNDER_HEADER.fullmatch(each)]
    return "\n".join(_plain_line(each) for each in lines if not _RULE.fullmatch(each))


def _row(line: str) -> str:
    return " · ".join(filter(None, map(str.strip, re.split(r"(?<!\\)\|", line))))


def _plain_line(line: str) -> str:
    if heading := _HEADING.fullmatch(line.strip()):
        return f"**{heading[1].strip('*# ')}**"
    if callout := _CALLOUT.match(line.strip()):
        return f"**{callout[1]}** {line.strip()[callout.end() :].strip()}"
    return line


def _unlinked(text: str) -> str:
    """Wikilinks, and targets with spaces, as CommonMark would have them."""
    return _WIKILINK.sub(_wikilink, _SPACED_TARGET.sub(r"](<\1>)", text))


def _wikilink(found: re.Match[str]) -> str:
    target, *labels = (each.strip() for each in re.split(r"\\?\|", found[1]))
    if is_picture(path := target.partition("#")[0]):
        return f"![{' '.join(each for each in labels if not re.fullmatch(r'[0-9x]+', each))}](<{path}>)"
    return " ".join(labels) or target.strip("#").replace("#", " › ")


def _tidy(paragraph: str) -> str:
    paragraph = re.sub(r"\s*\v\s*", "\n", re.sub(r"[^\S\v]*\f\s*", " · ", re.sub(r"\v\s*\f", "\v", paragraph)))
    lines = (each.rstrip() if _LIST_ITEM.match(each) else each.strip() for each in paragraph.split("\n"))
    return "\n".join(filter(None, lines)).strip()


class _Flattener:
    def __init__(self, parser: MarkdownIt, references: dict[str, Any], *, bare: bool = False) -> None:
        self.pictures: list[str] = []
        self.captions: list[str] = []
        self._parser, self._env, self._bare = parser, {"references": references}, bare
        self._link = ""  # the address of the one that is open

    def flat(self, text: str) -> str:
        return "".join(self._pieces(self._parser.parseInline(text, self._env)[0].children or []))

    def _pieces(self, tokens: list[Token]) -> Iterator[str]:
        for token in tokens:
            match token.type:
                case "text_special" if token.info == "escape" and token.content in _KEPT_ESCAPES and not self._bare:
                    yield token.markup
                case "image":
                    yield self._picture(str(token.attrs["src"]), f"{token.content} {token.attrs.get('title', '')}")
                case "link_open":
                    self._link = "" if token.info == "auto" else str(token.attrs["href"])
                    self.captions += filter(None, [str(token.attrs.get("title", ""))])
                case "link_close":
                    yield self._close_link()
                case "html_inline":
                    yield self._tag(token.content)
                case "hardbreak":
                    yield "\n"
                case _:
                    yield token.content

    def _picture(self, source: str, caption: str) -> str:
        """One on the web stays a link: the bot fetches none."""
        if caption.strip() and not is_picture(caption.strip()):
            self.captions.append(caption.strip())
        if not _WEB.match(source):
            self.pictures += filter(None, [unquote(source)])
        elif self._bare:
            self.captions.append(source)
        else:
            return f" {source} "
        return ""

    def _close_link(self) -> str:
        link, self._link = self._link, ""
        if is_picture(link) and not _WEB.match(link):
            return self._picture(link, "")
        if _WEB.match(link) and self._bare:
            self.captions.append(link)
        return f" ({link})" if _WEB.match(link) and not self._bare else ""

    def _tag(self, html: str) -> str:
        """``<Nom du joueur>`` is no HTML, and stays."""
        found = _TAG.match(html)
        closes, name = (bool(found[1]), found[2].lower()) if found else (False, "")
        given = {key.lower(): unescape("".join(value)) for key, *value in _ATTRIBUTE.findall(html)}
        if name == "img":
            return self._picture(given.get("src", ""), given.get("alt", ""))
        if name == "a" and closes:
            return self._close_link()
        self._link = given.get("href", self._link)
        sign = _TAGS[name][closes] if name in _TAGS else html
        return sign.replace("*", "") if self._bare else sign
