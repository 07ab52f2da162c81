"""One text, cut at its headings."""

import re
from dataclasses import dataclass, field
from typing import Any

from markdown_it import MarkdownIt

from bot.core.reading.texts import clean_text
from bot.model.items import MAX_TITLE
from ordo_rules.errors import require

from . import hiding, markup

FORM = "1"

_BLOCKS = MarkdownIt("zero", {"inline_definitions": True}).enable(
    ["blockquote", "fence", "heading", "hr", "lheading", "list", "reference"]
)
_BLOCKS.disable("inline")
_BLOCKS.validateLink = markup.any_link  # type: ignore[method-assign]
_FRONT_MATTER = re.compile(r"---\n+((?:#.*\n)*[^\s:#>][^:\n]*:.*\n(?:(?!#+ \w.*\n\n).*\n)*?)(?:---|\.\.\.)(?:\n|\Z)")
_MARK = re.compile(r"""^["']?ordo["']?\s*:\s*["']?([\w.]*).*\n""", re.IGNORECASE | re.MULTILINE)
_ODD_SPACE = re.compile(r"^( {0,3}#{1,6})[\xa0\u202f]", re.MULTILINE)


@dataclass(slots=True)
class Section:
    title: str = ""
    level: int = 0
    lines: list[str] = field(default_factory=list)  # up to the next heading
    children: list["Section"] = field(default_factory=list)

    @property
    def has_text(self) -> bool:
        return any(line.strip(" \t\xa0-*_") for line in self.lines)


@dataclass(frozen=True, slots=True)
class Outline:
    root: Section
    is_ours: bool  # in the bot's own form
    front_matter: list[str]
    references: dict[str, Any]  # of its links

    @property
    def title(self) -> Section | None:
        """The heading that all the others lie under. In the bot's form, any first heading of the first level."""
        first = next(iter(self.root.children), None)
        return first if first and first.level == 1 and (self.is_ours or len(self.root.children) == 1) else None


def outline_of(text: str) -> Outline:
    text = "\n".join(line.rstrip() for line in clean_text(text).split("\n")) + "\n"
    front = _FRONT_MATTER.match(text)
    properties = front[1] if front else ""
    mark = _MARK.search(properties)
    require(not mark or mark[1] == FORM, "scenario-other-form", form=FORM)
    body = hiding.mark_comments(_ODD_SPACE.sub(r"\1 ", text[front.end() if front else 0 :]))
    root, references = _sections(hiding.mark_folded_quotes(body))
    return Outline(root, bool(mark), _MARK.sub("", properties).splitlines(), references)


def _sections(body: str) -> tuple[Section, dict[str, Any]]:
    lines, env = body.split("\n"), dict[str, Any]()
    tokens = _BLOCKS.parse(body, env)
    references = {key: each for key, each in env.get("references", {}).items() if not key.startswith("^")}
    path, at = [Section()], 0
    for index, token in enumerate(tokens):
        start, end = token.map or (0, 0)
        if token.type == "fence" and not token.level:
            lines[start:end] = markup.as_text(lines[start:end], token.markup)
        elif token.type == "definition":
            lines[start] = markup.defining(lines[start], token.meta["url"])
        elif token.type == "heading_open" and not token.level and _is_heading(token.markup, tokens[index + 1].content):
            path[-1].lines += lines[at:start]
            _descend(path, _headed(tokens[index + 1].content, int(token.tag[1]), references))
            at = end
    path[-1].lines += lines[at:]
    return path[0], references


def _is_heading(sign: str, words: str) -> bool:
    """A rule typed right under a sentence makes no title of it."""
    return sign.startswith("#") or not ("\n" in words or len(words) > MAX_TITLE or words.endswith(tuple(".!?…:")))


def _headed(heading: str, level: int, references: dict[str, Any]) -> Section:
    """What a title cannot hold opens its text."""
    shown, hidden = hiding.split(hiding.mark_spoilers(hiding.mark_folded(heading)))
    title, rest = markup.title(shown, references)
    return Section(title, level, [markup.unquotable(each) for each in (hidden, *rest) if each])


def _descend(path: list[Section], section: Section) -> None:
    if not section.title:
        path[-1].lines += section.lines
        return
    while path[-1].level >= section.level:
        path.pop()
    path[-1].children.append(section)
    path.append(section)
