"""The items of one file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from string import capwords

from bot.features.combat.foes import written
from bot.features.combat.foes.foes import MAX_FOES_TEXT
from bot.features.scenarios.reading import Entry, Figures
from bot.model.items import ItemKind
from ordo_rules.names import fold

from . import hiding, kinds, markup, parts
from .figures import split_figures
from .files import bare_name
from .outline import Outline, Section

_INDEXES = ("index", "readme", "sommaire")


def name_of(stem: str) -> str:
    """Of a file or a folder. ``isaac-feldman`` has spaces, but ``Jean-Luc`` has none."""
    name = bare_name(stem).replace("_", " ")
    return (name.replace("-", " ") if name.islower() and " " not in name else name).strip() or stem


class FileReader:
    def __init__(self, path: str, outline: Outline, around: ItemKind | None) -> None:
        """``around`` is the kind that the whole upload is named after."""
        *folders, self._name = map(name_of, PurePosixPath(path).with_suffix("").parts)
        self._file = "/".join([*folders, self._name])
        self._outline = outline
        self._folder_kind = next(filter(None, map(kinds.named_by, reversed(folders))), around)
        self._is_template = any(map(kinds.holds_templates, folders))
        self._repeats = Counter(fold(each.title) for each in _descendants(outline.root))

    def items(self) -> list[Entry]:
        front = [markup.unquotable(each) for each in self._outline.front_matter]
        if kind := self._kind_as_one_item():
            return [self._whole_file(kind, front)]
        title, kind = self._outline.title, self._kind_of_file()
        found: list[Entry] = []
        for section in self._outline.root.children:
            if section is title:
                found += self._within(section.children, (section.title,), kind)
            else:
                found += self._within([section], (), kind)
        return [*self._opening(front, is_alone=not found), *found]

    def _opening(self, front: list[str], *, is_alone: bool) -> Iterator[Entry]:
        """What comes before its first item, or else a title that nothing follows."""
        title = self._outline.title
        lines = [*self._outline.root.lines, "", *(title.lines if title else ()), "", *front]
        if Section(lines=lines).has_text or (title and is_alone and not kinds.named_exactly(title.title)):
            headings = (title.title,) if title else ()
            yield self._item(ItemKind.NOTE, (*headings, self._name)[0], headings, lines)

    def _kind_of_file(self) -> ItemKind | None:
        """In the bot's form, a title such as ``Les suspects du lundi`` gives none."""
        named, title = kinds.named_exactly if self._outline.is_ours else kinds.named_by, self._outline.title
        by_name = None if fold(self._name) in _INDEXES else named(self._name) or self._folder_kind
        return (named(title.title) if title else None) or by_name

    def _kind_as_one_item(self) -> ItemKind | None:
        """``PNJ/Viktor.md`` is one, but not ``PNJ/PNJ secondaires.md``."""
        if label := kinds.labelled(self._name):
            return label[0]
        is_list = kinds.named_by(self._name) or fold(self._name) in _INDEXES
        return None if is_list or self._folder_kind is ItemKind.NOTE else self._folder_kind

    def _whole_file(self, kind: ItemKind, front: list[str]) -> Entry:
        """Its title may spell its name better than a file's name can, and add its figures."""
        root, title, name = self._outline.root, self._outline.title, self._name
        if title and fold(name) in (fold(title.title), fold(split_figures(title.title)[0])):
            root, name = Section(lines=[*root.lines, "", *title.lines], children=title.children), title.title
            root.children = [*root.children, *self._outline.root.children[1:]]
        elif name.islower():
            name = capwords(name) if kind is ItemKind.PERSON else name.capitalize()
        return self._item(kind, name, (), [*_with_subheadings(root), "", *front])

    def _within(self, sections: list[Section], above: tuple[str, ...], kind: ItemKind | None) -> Iterator[Entry]:
        for section in sections:
            headings, label = (*above, section.title), kinds.labelled(section.title)
            own = label[0] if label and not (kind and self._outline.is_ours) else kind
            if own and own is not ItemKind.NOTE and self._is_one_item(section, own):
                yield self._item(own, section.title, headings, _with_subheadings(section))
                continue
            below = list(self._within(section.children, headings, kinds.named_by(section.title) or own))
            if section.has_text or not (below or kinds.named_exactly(section.title)):
                yield self._item(ItemKind.NOTE, section.title, headings, section.lines)
            yield from below

    def _is_one_item(self, section: Section, kind: ItemKind) -> bool:
        """Rather than a group of them. With no text of its own, it is one if its subheadings are no names."""
        if kinds.named_exactly(section.title):
            return section.has_text and not section.children and self._outline.is_ours
        if section.has_text or not section.children:
            return True
        if kinds.named_by(section.title) and not kinds.labelled(section.title):
            return False
        has_figures = kind is ItemKind.PERSON and split_figures(section.title)[1] != Figures()
        subheadings = [each.title for each in section.children]
        return has_figures or any(kinds.is_section(each) or self._repeats[fold(each)] > 1 for each in subheadings)

    def _item(self, kind: ItemKind, heading: str, headings: tuple[str, ...], lines: list[str]) -> Entry:
        if self._is_template or (kind is ItemKind.PERSON and kinds.is_section(heading) and not self._outline.is_ours):
            kind = ItemKind.NOTE
        item = Entry(kind, heading, file=self._file, headings=headings)
        if kind is ItemKind.PERSON:
            name, figures = split_figures(label[1] if (label := kinds.labelled(heading)) else heading)
            lines = [markup.literal(f"({figures.unsure})"), "", *lines] if figures.unsure else lines
            item = replace(item, title=name, figures=figures, headings=(*headings[:-1], name)[: len(headings)])
        elif kind is ItemKind.FIGHT:
            foes, lines = self._foes(lines)
            item = replace(item, foes=foes)
        references = self._outline.references
        quoted = parts.quotes_for_players(lines, references) if any(">" in each for each in lines) else None
        if quoted and self._outline.is_ours:
            return replace(item, parts=quoted)
        offered = quoted if quoted and (quoted.players.text or quoted.players.pictures) else None
        return replace(item, parts=parts.all_private(lines, references), quoted=offered)

    def _foes(self, lines: list[str]) -> tuple[str, list[str]]:
        """Its foes, then its other lines."""
        visible = [hiding.split(each)[0] for each in lines]
        start, end, _ = written.place(visible).indices(len(lines))
        if start == end or lines[start].lstrip().startswith((">", "!!!", "???", ":::")):
            return "", lines
        hidden = [hiding.split(each)[1] for each in lines[start:end]]
        foes, rest = markup.title(written.as_one_line(visible[start:end]), self._outline.references)
        if len(foes) > MAX_FOES_TEXT:
            return "", lines
        return foes, [*lines[:start], *map(markup.unquotable, filter(None, [*hidden, *rest])), *lines[end:]]


def _with_subheadings(section: Section) -> list[str]:
    lines = list(section.lines)
    for child in section.children:
        lines += ["", f"**{markup.literal(child.title)}**", *_with_subheadings(child)]
    return lines


def _descendants(section: Section) -> Iterator[Section]:
    for child in section.children:
        yield child
        yield from _descendants(child)
