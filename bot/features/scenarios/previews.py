"""What the Orator is told of an upload, before any of it enters the Loge."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import ceil

from bot.core.reading.texts import clean_line
from bot.features.combat.foes import foes, lists
from bot.features.combat.foes.reading import Cast
from bot.features.combat.records.foe_lists import FoeRow
from bot.model.cast import MAX_CAST, Npc
from bot.model.items import ItemKind
from ordo_rules.errors import RuleError, require

from . import matching, merging
from .drafts import Draft
from .loge_items import LogeItem
from .reading import Entry
from .records import Doubt, Listed, Preview

_NAMED = 5  # of each list
_SAMPLES = 3
_EXCERPT = 120  # characters
_MOST_DOUBTS = 25  # any other is asked about when it comes into play
_MOST_FIGHTS = 100  # likewise


def preview_of(draft: Draft, existing: Sequence[LogeItem]) -> tuple[Preview, bool]:
    """Also whether the last import of it gave its quotes to players."""
    entries = draft.reading.entries
    found = matching.matches(entries, matching.scenario_of(draft.reading, existing), existing)
    plan = merging.plan(draft, existing, False, {})
    require(len(cast := _cast(plan, existing)) <= MAX_CAST, "cast-full", most=MAX_CAST)
    in_file = [each for each in plan.updates if each.in_file]
    titles = {kind: [each.values.title for each in in_file if each.values.kind is kind] for kind in ItemKind}
    missing = dict.fromkeys(each.name for update in in_file for each in update.origin.pictures if not each.file)
    preview = Preview(
        title=plan.scenario if in_file else plan.updates[0].origin.scenario,
        found={kind: _listed(each) for kind, each in titles.items() if each},
        pictures=len(draft.files),
        missing=_listed(list(missing)),
        ignored=_listed(draft.reading.ignored),
        quotes=_samples([each.quoted.players.text for each in entries if each.quoted]),
        known=len(found),
        doubts=tuple(islice(_doubts(entries, found, cast), _MOST_DOUBTS)),
    )
    return preview, any(_gave_quotes(entries[at], before) for at, before in found.items())


def _samples(quotes: Sequence[str]) -> Listed:
    """From its beginning to its end."""
    spread = quotes[:: ceil(len(quotes) / _SAMPLES) or 1]
    return Listed(len(quotes), tuple(map(_excerpt, filter(None, spread))))


def _gave_quotes(entry: Entry, before: LogeItem) -> bool:
    return bool(entry.quoted and before.origin and not merging.is_as_imported(before, "players", ""))


def _listed(names: Sequence[str]) -> Listed:
    return Listed(len(names), tuple(map(_excerpt, names[:_NAMED])))


def _excerpt(words: str) -> str:
    line = clean_line(words[: 2 * _EXCERPT])
    return line if len(line) <= _EXCERPT else f"{line[:_EXCERPT]}…"


def _cast(plan: merging.Plan, existing: Sequence[LogeItem]) -> Cast:
    """As it will be."""
    people = (each.values for each in plan.updates if each.values.kind is ItemKind.PERSON)
    held = {each.npc.name: each.npc for each in existing if each.npc}
    return held | {each.title: Npc(name=each.title, level=each.level, weapon=each.weapon) for each in people}


def _doubts(entries: Sequence[Entry], found: Mapping[int, LogeItem], cast: Cast) -> Iterator[Doubt]:
    """But those that the Loge has settled already."""
    for at, entry in enumerate(entries):
        if entry.figures.unsure and not (at in found and found[at].values.level):
            yield Doubt(at, entry.kind, entry.title, entry.figures.unsure)
    for at, entry in islice(((at, each) for at, each in enumerate(entries) if each.foes), _MOST_FIGHTS):
        words = found[at].values.foes if at in found and merging.is_as_imported(found[at], "foes", entry.foes) else ""
        try:
            foes.sure_rows(words or entry.foes, cast)
        except lists.Unsure as unsure:
            named = {each.name for each in unsure.rows} & {each.title for each in entries} & cast.keys()
            coming = tuple(FoeRow(1, name, cast[name].level, cast[name].weapon) for name in sorted(named))
            yield Doubt(at, entry.kind, entry.title, _excerpt(entry.foes), unsure.rows, coming)
        except RuleError:
            yield Doubt(at, entry.kind, entry.title, _excerpt(entry.foes))
