"""The best matches and the titles to suggest. NPCs are matched in memory, and the rest by the database."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice

from bot.core.context import Context
from bot.db.play.matching import Matching, Term
from bot.features.cast import npcs
from bot.features.speech.records import SPOKEN_SHELF, LineCard
from bot.model.cast import Npc
from bot.model.search_keys import title_column, unaccented

from . import hits
from .hits import Hit
from .wanted import Wanted, all_unaccented, halves, keys_in, likely

PAGE = 5
_SUGGESTED = 10
_bare_name = lru_cache(maxsize=2048)(unaccented)

Worths = dict[Hit, list[int]]
"""Hits in order, each with what the terms are worth to it."""


class Finder:
    def __init__(self, ctx: Context) -> None:
        self._ctx, self._people = ctx, npcs.known(ctx)  # by name: the order in which they were prepared is a secret
        self._everything = Matching(ctx.work.archive, hits.shelves(ctx))
        self._titled = Matching(ctx.work.archive, hits.titled_shelves(ctx))

    async def named(self, typed: str) -> list[Hit]:
        """Some of those that have this title, whatever its case, accents and punctuation."""
        if (whole := title_column(typed)) is None:
            return []
        near = _names_with(list(self._people), [max(whole.split(), key=len)])
        people = [self._people[name] for name in near if title_column(name) == whole]
        found = await hits.first(self._ctx, self._titled.named(whole, PAGE), PAGE, lambda each: each.ref)
        return [*await hits.known(self._ctx, people), *found]

    async def best(self, wanted: Wanted, most: int) -> Worths:
        """A word that the first page lacks may be a slip for one of a title. Only what the reader knows decides so."""
        found = await self._ranked(wanted, most, [], slips_only=False) if wanted.terms else {}
        if missed := wanted.may_be_slips(islice(found.values(), PAGE)):
            wanted = await self._forgiving(wanted, missed)
        if any(each.slips or each.start for each in wanted.terms):
            found = await self._ranked(wanted, most, list(found), slips_only=True)
        return found

    async def titles(self, typed: str) -> list[str]:
        """Those that have a word starting with each that was typed, or else a slip away from it."""
        wanted = Wanted.typed(typed)
        if (found := await self._titles(wanted.starts)) or not wanted.terms:
            return found
        return await self._titles((await self._forgiving(wanted, wanted.words)).terms)

    async def _ranked(self, wanted: Wanted, most: int, earlier: list[Hit], *, slips_only: bool) -> Worths:
        """In the order of ``Matching.best``, after people of equal worth."""
        worths = cache(wanted.held)

        def ref(hit: Hit) -> object:
            return any(worths(hit.words)) and hit.ref

        def rank(hit: Hit) -> tuple[int, bool, int]:
            return -sum(worths(hit.words)), isinstance(hit.found, LineCard), -hit.recency

        ctx, matches = self._ctx, self._everything.best(wanted.terms, SPOKEN_SHELF, most, slips_only=slips_only)
        people = sorted(self._holding(wanted.terms), key=lambda each: -sum(worths(hits.open_words(ctx, each))))
        found = await hits.first(ctx, hits.in_chunks(people, most), most, ref)
        unique: dict[object, Hit] = {}
        for hit in sorted([*found, *await hits.first(ctx, matches, most, ref), *earlier], key=rank):
            unique.setdefault(hit.ref, hit)
        return {each: worths(each.words) for each in islice(unique.values(), most)}

    async def _titles(self, terms: Sequence[Term]) -> list[str]:
        """The shortest first. While nothing is typed, the newest, and then people."""
        found = await hits.first(self._ctx, self._titled.titled(terms, _SUGGESTED), _SUGGESTED, lambda each: each.title)
        names, order = list(self._people), len if terms else lambda _: 0
        for term in terms:
            names = _names_with(names, term.spellings)
        fitting = (name for name in sorted(names, key=order) if all(each.fits_title(keys_in(name)) for each in terms))
        return sorted(dict.fromkeys([*(each.title for each in found), *islice(fitting, _SUGGESTED)]), key=order)

    def _holding(self, terms: Sequence[Term]) -> list[Npc]:
        """The people who may hold one of these terms."""
        known, with_notes = list(self._people.values()), self._ctx.reads_secrets
        notes = all_unaccented([each.note.words if with_notes and each.note else "" for each in known])
        texts = [f"{_bare_name(name)} {note}" for name, note in zip(self._people, notes, strict=False)]
        return [known[at] for at in likely(texts, {spelling for each in terms for spelling in each.spellings})]

    async def _forgiving(self, wanted: Wanted, words: Collection[str]) -> Wanted:
        pieces = halves(words)
        of_people = keys_in(" ".join(_names_with(list(self._people), map(str.strip, pieces))))
        return wanted.forgiving(words, await self._titled.title_keys(pieces) | of_people)


def _names_with(names: Sequence[str], spellings: Iterable[str]) -> list[str]:
    return [names[at] for at in likely(list(map(_bare_name, names)), spellings)]
