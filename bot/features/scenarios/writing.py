"""Items as Markdown in the bot's own form, which reads back as the same items."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping

from bot.model.items import ItemKind

from .reading import Entry, Figures, Part

MARK = "---\nordo: 1\n---"
ORDER = (ItemKind.PERSON, ItemKind.CLUE, ItemKind.PLACE, ItemKind.FIGHT, ItemKind.NOTE)

_LINE_SIGNS = re.compile(r"^([ \t]*)(>|#|~~~|!!!|\?\?\?|:::|[-=](?=[-=\s|:]*$)|\[(?=.*\]:))", re.MULTILINE)
_SIGNS = re.compile(r"`|\[(?=\[)|\](?=[(\[])|(?<=%)%|(?<=\|)(?=[ :]*-)[ :]*-")
_ENTITIES = re.compile(r"&(?=#?\w+;)|<(?=[A-Za-z/!?])(?!t:\d)|\[(?=!)")
_SPOILER_SIGNS = re.compile(r"(?<=\|)\||>(?=!)")
_TITLE_SIGNS = re.compile(r"[\\`*_\[\]#{|>]|(?<=%)%")


def write(title: str, items: Iterable[Entry], headings: Mapping[ItemKind, str]) -> str:
    """The note that bears the scenario's title is its opening."""
    items = list(items)
    opening = next((each for each in items if each.kind is ItemKind.NOTE and each.title == title), None)
    blocks = [f"{MARK}\n# {_title(title)}", *(_body(opening) if opening else ())]
    for kind, heading in headings.items():
        listed = [each for each in items if each.kind is kind and each is not opening]
        blocks += [f"## {heading}"] * bool(listed)
        for item in listed:
            blocks += [f"### {_title(item.title)}{_figures(item.figures)}", *_body(item)]
    return "\n\n".join(blocks) + "\n"


def zip_of(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            method = zipfile.ZIP_DEFLATED if name.endswith(".md") else zipfile.ZIP_STORED
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return content.getvalue()


def _body(item: Entry) -> Iterator[str]:
    players = _SPOILER_SIGNS.sub(_entity, _text(item.parts.players))
    quote = "\n".join(f"> {line}".rstrip() for line in players.splitlines())
    no_foes = item.kind is ItemKind.FIGHT and not item.foes  # or its text would be read as them
    yield from filter(None, [_title(item.foes), "&nbsp;" * no_foes, _text(item.parts.orators), quote])


def _text(part: Part) -> str:
    text = _SIGNS.sub(lambda sign: f"{sign[0][:-1]}\\{sign[0][-1]}", _ENTITIES.sub(_entity, part.text))
    return "\n\n".join(filter(None, [_LINE_SIGNS.sub(r"\1\\\2", text), *(f"![](<{e}>)" for e in part.pictures)]))


def _title(words: str) -> str:
    return _TITLE_SIGNS.sub(r"\\\g<0>", _ENTITIES.sub(_entity, words)).replace("&\\#", "&#").replace("\\>!", "&gt;!")


def _entity(sign: re.Match[str]) -> str:
    return f"&#{ord(sign[0])};"


def _figures(figures: Figures) -> str:
    return f" ({figures.words})" if figures.words else ""
