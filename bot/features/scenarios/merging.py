"""What an import makes of each item. Only what changed in the file since the last import is taken from it."""

import zlib
from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.model.items import ItemKind, NamedPicture, Origin
from bot.model.search_keys import Coded, coded_ahead
from bot.model.values import MAX_LINE
from ordo_rules.npcs import NpcLevel
from ordo_rules.weapons import Weapon

from . import matching
from .drafts import Draft
from .loge_items import LogeItem, Values
from .reading import Entry, Parts, picture_key

_WIDTH = 8  # of one value's fingerprint


@dataclass(frozen=True, slots=True)
class Update:
    origin: Origin
    values: Values  # with the edits made in the bot giving way
    sparing: Values  # with those edits kept
    before: LogeItem | None = None
    in_file: bool = True  # or else it only gets pictures that it lacked

    @property
    def replaces_an_edit(self) -> bool:
        return self.values != self.sparing


@dataclass(frozen=True, slots=True)
class Plan:
    scenario: str
    updates: list[Update]
    coded: list[Coded]  # their texts, ready for the search


def plan(
    draft: Draft, existing: Sequence[LogeItem], quotes: bool, answers: Mapping[int, str], notes: Collection[Values] = ()
) -> Plan:
    """``notes`` are the Loge's secret ones, which an export brings back."""
    entries, scenario = draft.reading.entries, matching.scenario_of(draft.reading, existing)
    found = matching.matches(entries, scenario, existing)
    uploaded = {picture_key(path): file for path, file in draft.files.items()}
    held = _held_pictures(existing, scenario)
    completed = list(_completions(draft, scenario, existing, found))
    placed = {each.file for update in completed for each in update.origin.pictures}
    updates = []
    for at, entry in enumerate(entries):
        if entry.is_picture and at not in found and draft.files[entry.parts.pictures[0]] in placed:
            continue
        parts = (quotes and entry.quoted) or entry.parts
        before, given = found.get(at), values_of(entry, parts)
        if not before and given in notes:
            continue
        named = tuple(_named(parts, draft.files, ChainMap(uploaded, _files_of(before) if before else {}, held)))
        named = _with_stand_ins(named, before.origin.pictures if before and before.origin else ())
        origin = Origin(scenario, entry.file, entry.headings, fingerprint(given), named, _others(before, scenario))
        updates.append(_update(origin, _answered(given, answers.get(at)), before))
    texts = {text for e in updates for text in (e.values.title, e.values.players, e.values.orators, e.origin.source)}
    return Plan(scenario, updates + completed, coded_ahead(texts))


def values_of(entry: Entry, parts: Parts) -> Values:
    figures = entry.figures.level, entry.figures.weapon, entry.figures.sang
    return Values(entry.kind, entry.title, parts.players.text, parts.orators.text, entry.foes, *figures)


def fingerprint(values: Values) -> str:
    return "".join(map(_fingerprint, values))


def is_as_imported(before: LogeItem, field: str, value: object) -> bool:
    """The last import gave it that value."""
    return _marks(before)[Values._fields.index(field)] == _fingerprint(value)


def merged_pictures(held: Sequence[str], imported: Sequence[str], given: Sequence[str]) -> list[str]:
    """Those added or removed in the bot stay so, and one put first there stays first."""
    own = [each for each in held if each not in imported]
    wanted = [each for each in given if each in held or each not in imported]
    return list(dict.fromkeys([*own, *wanted] if held and held[0] in own else [*wanted, *own]))


def _update(origin: Origin, given: Values, before: LogeItem | None) -> Update:
    if before is None:
        return Update(origin, given, given)
    marks = _marks(before) if before.origin and before.origin.scenario == origin.scenario else _as_blank(given)
    values, sparing = list[Any](), list[Any]()
    for held, new, old_mark, new_mark in zip(before.values, given, marks, _split(origin.mark), strict=True):
        is_edited = _fingerprint(held) != old_mark
        values.append(held if new_mark == old_mark and is_edited else new)
        sparing.append(held if is_edited else new)
    return Update(origin, Values(*values), Values(*sparing), before)


def _others(before: LogeItem | None, scenario: str) -> tuple[str, ...]:
    origin = before.origin if before else None
    return tuple(each for each in (*origin.others, origin.scenario) if each != scenario) if origin else ()


def _as_blank(given: Values) -> list[str]:
    """All that was made by hand, or came with another scenario, counts as an edit."""
    return _split(fingerprint(Values(given.kind, given.title)))


def _answered(given: Values, answer: str | None) -> Values:
    if not answer:
        return given
    return given._replace(level=NpcLevel(answer)) if given.kind is ItemKind.PERSON else given._replace(foes=answer)


def _named(parts: Parts, by_path: Mapping[str, str], by_key: Mapping[str, str]) -> Iterator[NamedPicture]:
    for part in (parts.players, parts.orators):
        for path in part.pictures:
            key = picture_key(path)
            yield NamedPicture(key[-MAX_LINE:], part is parts.players, by_path.get(path) or by_key.get(key, ""))


def _with_stand_ins(named: tuple[NamedPicture, ...], former: Sequence[NamedPicture]) -> tuple[NamedPicture, ...]:
    """A picture that the file names but does not bring may be one that the item has under another name."""
    if not (missing := [each for each in named if not each.file]):
        return named
    brought, at = {each.file for each in named}, named.index(missing[0])
    may_be_shown = any(each.for_players for each in missing)
    kept = (replace(e, for_players=e.for_players and may_be_shown) for e in former if e.file not in brought)
    return (*named[:at], *kept, *named[at:])


def _files_of(item: LogeItem) -> dict[str, str]:
    return {each.name: each.file for each in item.origin.pictures if each.file} if item.origin else {}


def _held_pictures(existing: Sequence[LogeItem], scenario: str) -> dict[str, str]:
    """By name, those that earlier imports of the scenario brought, those that came with no text, and an export's."""
    found: dict[str, str] = {}
    stored: dict[str, str] = {}
    for each in existing:
        held = {picture.file for picture in (*each.players_pictures, *each.item.orators.pictures)}
        stored |= {picture_key(file): file for file in held}
        if each.origin and each.origin.pictures and (each.origin.scenario == scenario or _is_loose(each.origin)):
            found = {name: file for name, file in _files_of(each).items() if file in held} | found
    return stored | found


def _is_loose(origin: Origin) -> bool:
    """A picture that no text named."""
    return [each.name for each in origin.pictures] == [picture_key(origin.file)]


def _completions(
    draft: Draft, scenario: str, existing: Sequence[LogeItem], found: Mapping[int, LogeItem]
) -> Iterator[Update]:
    """A picture that a text of the upload names is no other scenario's, though it bears the same name."""
    uploaded = {picture_key(path): file for path, file in draft.files.items()}
    paths = (each.parts.pictures[0] for each in draft.reading.entries if each.is_picture)
    loose = {picture_key(path): draft.files[path] for path in paths}
    matched = set(map(id, found.values()))
    for each in existing:
        offered = uploaded if each.origin and each.origin.scenario == scenario else loose
        if id(each) not in matched and (update := _completed(each, offered)):
            yield update


def _completed(before: LogeItem, uploaded: Mapping[str, str]) -> Update | None:
    """An item that is not in the upload, but names one of its pictures."""
    if not before.origin or not any(uploaded.get(each.name) for each in before.origin.pictures):
        return None
    named = tuple(replace(each, file=each.file or uploaded.get(each.name, "")) for each in before.origin.pictures)
    return Update(replace(before.origin, pictures=named), before.values, before.values, before, in_file=False)


def _marks(item: LogeItem) -> list[str]:
    marks = _split(item.origin.mark) if item.origin else []
    return [*marks, *[_fingerprint(None)] * len(Values._fields)][: len(Values._fields)]


def _split(mark: str) -> list[str]:
    return [mark[at : at + _WIDTH] for at in range(0, len(mark), _WIDTH)]


def _fingerprint(value: object) -> str:
    words = value.label if isinstance(value, Weapon) else str(value or "")
    return f"{zlib.crc32(words.encode()):08x}"
