"""Titles that fit, and that tell items apart."""

import re
from collections import Counter
from dataclasses import replace
from itertools import count

from bot.core.reading import notation
from bot.features.scenarios.reading import Entry, Figures, Part, Parts
from bot.model.items import MAX_TITLE, ItemKind
from bot.model.values import MAX_LINE
from ordo_rules.character import MAX_NAME
from ordo_rules.names import fold

_PAUSE = re.compile(r"\s[-–—(:]|[,:;]\s")


def titled(items: list[Entry]) -> list[Entry]:
    return _told_apart(_one_for_each_name([_with_short_place(_fitting(each)) for each in items]))


def joined(one: Parts, other: Parts) -> Parts:
    return Parts(_joined(one.players, other.players), _joined(one.orators, other.orators))


def _joined(one: Part, other: Part) -> Part:
    return Part("\n\n".join(filter(None, [one.text, other.text])), tuple(dict.fromkeys(one.pictures + other.pictures)))


def _fitting(item: Entry) -> Entry:
    """A long title ends at its first pause, and opens the Orators' part whole. Nobody is named like a level."""
    if item.kind is ItemKind.PERSON and notation.find_level(item.title):
        item = replace(item, kind=ItemKind.NOTE, figures=Figures())
    most = MAX_NAME if item.kind is ItemKind.PERSON else MAX_TITLE
    if len(item.title) <= most:
        return item
    whole = Parts(orators=Part(item.title))
    title = _cut(_PAUSE.split(item.title)[0] or item.title, most)
    return replace(
        item, title=title, parts=joined(whole, item.parts), quoted=item.quoted and joined(whole, item.quoted)
    )


def _with_short_place(item: Entry) -> Entry:
    return replace(item, file=item.file[-MAX_LINE:], headings=tuple(each[:MAX_LINE] for each in item.headings))


def _cut(title: str, most: int) -> str:
    return title if len(title) <= most else title[: most - 1].rstrip() + "…"


def _one_for_each_name(items: list[Entry]) -> list[Entry]:
    """One name is one NPC, wherever the scenario speaks of them."""
    found: dict[object, Entry] = {}
    for at, item in enumerate(items):
        key = fold(item.title) if item.kind is ItemKind.PERSON else at
        if first := found.get(key):
            item = _as_one(first, item)
        found[key] = item
    return list(found.values())


def _as_one(first: Entry, other: Entry) -> Entry:
    """Figures complete each other. Where they differ, the Orator is asked, and their part keeps both."""
    one, two = first.figures, other.figures
    figures, told = Figures(one.level or two.level, one.weapon or two.weapon, one.sang or two.sang), Parts()
    pairs = (one.level, two.level), (one.weapon, two.weapon), (one.sang, two.sang)
    if any(ours and theirs and ours != theirs for ours, theirs in pairs):
        both = f"{one.words} / {two.words}"
        figures, told = replace(figures, level=None, unsure=_cut(both, MAX_TITLE)), Parts(orators=Part(f"({both})"))
    elif one.unsure or two.unsure:
        figures = one if one.level else replace(figures, level=None, unsure=one.unsure or two.unsure)
    quoted = joined(told, joined(first.quoted or first.parts, other.quoted or other.parts))
    parts = joined(told, joined(first.parts, other.parts))
    return replace(first, parts=parts, quoted=quoted if first.quoted or other.quoted else None, figures=figures)


def _told_apart(items: list[Entry]) -> list[Entry]:
    """A title that repeats takes the nearest heading or file that its namesakes lack, or else a number."""
    titles = Counter(fold(each.title) for each in items if each.kind is not ItemKind.PERSON)
    shared = Counter((fold(each.title), name) for each in items for name in set(_surroundings(each)))
    taken = {key for key, times in titles.items() if times == 1}
    found = []
    for item in items:
        if item.kind is not ItemKind.PERSON and (times := titles[key := fold(item.title)]) > 1:
            around = [name for name in _surroundings(item) if shared[key, name] < times]
            title = " · ".join([item.title, *sorted(around, key=lambda name: shared[key, name])[:1]])
            item = replace(item, title=_free(title, taken))
        found.append(item)
    return found


def _surroundings(item: Entry) -> list[str]:
    """The nearest first."""
    names = reversed([*item.file.split("/"), *item.headings[:-1]])
    return [each for each in names if each and fold(each) != fold(item.title)]


def _free(title: str, taken: set[str]) -> str:
    numbered = (f"{_cut(title, MAX_TITLE - 7)} ({each})" if each > 1 else _cut(title, MAX_TITLE) for each in count(1))
    taken.add(fold(free := next(each for each in numbered if fold(each) not in taken)))
    return free
