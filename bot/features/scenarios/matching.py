"""Which of the Loge's items each entry of a file is."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence

from bot.model.items import ItemKind
from bot.model.values import entry_number
from ordo_rules.names import fold

from .loge_items import LogeItem
from .reader import kinds
from .reading import Entry, Reading


def scenario_of(reading: Reading, existing: Sequence[LogeItem]) -> str:
    """Its title, as the Loge spells it. A zip under another name is known by most of its files and headings."""
    origins = [each.origin for each in existing if each.origin]
    if same := next((each for each in origins if fold(each.scenario) == fold(reading.title)), None):
        return same.scenario
    places = {(each.file, each.headings) for each in reading.entries if each.file}
    shared = Counter(each.scenario for each in origins if (each.file, each.headings) in places)
    return next((title for title, count in shared.most_common(1) if count > max(2, len(places) / 2)), reading.title)


def matches(entries: Sequence[Entry], scenario: str, existing: Sequence[LogeItem]) -> dict[int, LogeItem]:
    """By the entry's index. The surest signs are tried first, and items under the same headings in their order."""
    bearing: defaultdict[Hashable, deque[int]] = defaultdict(deque)
    oldest_first = sorted(existing, key=lambda each: (entry_number(each.item.id), each.item.id))
    for index, each in enumerate(oldest_first):
        for sign in _signs_borne(each, scenario):
            bearing[sign].append(index)
    found: dict[int, LogeItem] = {}
    taken: set[int] = set()
    for signs in zip(*map(_signs_sought, entries), strict=True) if bearing else ():
        for at, sign in enumerate(signs):
            while at not in found and bearing.get(sign):
                if (index := bearing[sign].popleft()) not in taken:
                    found[at] = oldest_first[index]
                    taken.add(index)
    return found


def _signs_sought(entry: Entry) -> tuple[Hashable, ...]:
    is_person, headings = entry.kind is ItemKind.PERSON, _folded(entry.headings)
    texts = entry.parts.players.text, entry.parts.orators.text
    return (
        ("name", fold(entry.title)) if is_person else None,
        ("words", entry.kind, entry.title, *texts),  # it has moved, or comes back from an export
        ("place", is_person, entry.file.casefold(), headings),
        ("alone" if entry.file else "headings", is_person, headings),  # a scenario's only file has no name
        ("title", entry.kind, entry.title) if _is_filed_by_kind(entry) else None,
        ("by hand", entry.kind, fold(entry.title)),
    )


def _is_filed_by_kind(entry: Entry) -> bool:
    """As in an export, which drops the files and headings that an item came under."""
    return not entry.file and [kinds.named_exactly(each) for each in entry.headings[1:-1]] == [entry.kind]


def _signs_borne(item: LogeItem, scenario: str) -> Iterator[Hashable]:
    """One name is one NPC, whichever scenario they come from."""
    values, origin, is_person = item.values, item.origin, bool(item.npc)
    if is_person:
        yield "name", fold(values.title)
    if origin is None:
        yield "by hand", values.kind, fold(values.title)
    elif origin.scenario == scenario:
        yield "words", values.kind, values.title, values.players, values.orators
        yield "title", values.kind, values.title
        yield "place", is_person, origin.file.casefold(), _folded(origin.headings)
        if origin.headings:
            yield "headings" if origin.file else "alone", is_person, _folded(origin.headings)


def _folded(headings: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(each.casefold() for each in headings)
