"""The best matches and the titles to suggest. NPCs are matched in memory, and the rest by the database."""

from collections.abc import Sequence
from functools import cache
from itertools import islice

from bot.core.context import Context
from bot.db.play.matching import Matching, Term
from bot.features.cast import npcs
from bot.features.speech.records import SPOKEN_SHELF, LineCard
from bot.model.cast import Npc
from bot.model.search_keys import title_column

from . import hits
from .hits import Hit
from .wanted import Wanted, keys_in, likely

PAGE = 5
_SUGGESTED = 10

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
        names = list(self._people)
        near = (names[at] for at in likely(names, [max(whole.split(), key=len)]))
        people = [self._people[name] for name in near if title_column(name) == whole]
        found = await hits.first(self._ctx, self._titled.named(whole, PAGE), PAGE, lambda each: each.ref)
        return [*await hits.known(self._ctx, people), *found]

    async def best(self, wanted: Wanted, most: int) -> Worths:
        """A word that the first page lacks may be a slip for one of a title. Only what the reader knows decides so."""
        found = await self._ranked(wanted, most, [], slips_only=False) if wanted.terms else {}
        if missed := wanted.may_be_slips(islice(found.values(), PAGE)):
            wanted = wanted.forgiving(missed, await self._title_keys())
        if any(each.slips or each.start for each in wanted.terms):
            found = await self._ranked(wanted, most, list(found), slips_only=True)
        return found

    async def titles(self, typed: str) -> list[str]:
        """Those that have a word starting with each that was typed, or else a slip away from it."""
        wanted = Wanted.typed(typed)
        if (found := await self._titles(wanted.starts)) or not wanted.terms:
            return found
        return await self._titles(wanted.forgiving(wanted.words, await self._title_keys()).terms)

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
            names = [names[at] for at in likely(names, term.spellings)]
        fitting = (name for name in sorted(names, key=order) if all(each.fits_title(keys_in(name)) for each in terms))
        return sorted(dict.fromkeys([*(each.title for each in found), *islice(fitting, _SUGGESTED)]), key=order)

    def _holding(self, terms: Sequence[Term]) -> list[Npc]:
        """The people who may hold one of these terms."""
        known, with_notes = list(self._people.values()), self._ctx.reads_secrets
        texts = [f"{each.name} {each.note.words}" if with_notes and each.note else each.name for each in known]
        return [known[at] for at in likely(texts, {spelling for each in terms for spelling in each.spellings})]

    async def _title_keys(self) -> set[str]:
        return await self._titled.title_keys() | keys_in(" ".join(self._people))
