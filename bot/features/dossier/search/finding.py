"""The best matches and the titles to suggest. NPCs are matched in memory, and the rest by the database."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from bot.core.context import Context
from bot.db.play.matching import Matching, Term
from bot.features.cast import npcs
from bot.features.speech.records import SPOKEN_SHELF, LineCard
from bot.model import search_keys
from bot.model.cast import Npc
from bot.model.records import Searched

from . import hits
from .hits import Hit
from .wanted import Wanted, keys_in, likely

PAGE = 5
_SUGGESTED = 10


@dataclass(frozen=True, slots=True)
class Found:
    hits: list[Hit]  # the best first
    wanted: Wanted  # with the slips that were forgiven
    named: list[Hit]  # those of them that have the very title


async def best(ctx: Context, wanted: Wanted, most: int, title: str = "") -> Found:
    """A word that the first page lacks may be a slip for one of a title. Only what the reader knows decides that."""
    if not wanted.terms:
        return Found([], wanted, [])
    matching, whole = Matching(ctx.work.archive, hits.shelves(ctx)), search_keys.title_column(title) or ""
    ranked = await _ranked(ctx, matching, wanted, most, whole)
    if missed := wanted.may_be_slips(worths for _, worths in ranked[:PAGE]):
        keys = await _title_keys(ctx, matching)
        wanted = wanted.forgiving(missed, keys)
        if any(each.fits_title(keys) for each in wanted.terms if each.start):
            ranked = await _ranked(ctx, matching, wanted, most, whole)
    found = [hit for hit, _ in ranked]
    return Found(found, wanted, [each for each in found if search_keys.title_column(each.title) == whole])


async def titles(ctx: Context, typed: str) -> list[str]:
    """Those that have a word starting with each that was typed, or else a slip away from it."""
    matching, wanted = Matching(ctx.work.archive, hits.titled_shelves(ctx)), Wanted.typed(typed)
    found = await _titled(ctx, matching, wanted.starts)
    if wanted.terms and not found:
        found = await _titled(ctx, matching, wanted.forgiving(wanted.words, await _title_keys(ctx, matching)).terms)
    return found


async def _ranked(
    ctx: Context, matching: Matching, wanted: Wanted, most: int, whole: str
) -> list[tuple[Hit, list[int]]]:
    """Each with what the terms are worth to it."""

    @cache
    def worths(words: Searched) -> list[int]:
        return wanted.held(words)

    def rank(words: Searched) -> tuple[bool, int]:
        return search_keys.title_column(words.title) != whole, -sum(worths(words))

    def ref(hit: Hit) -> object:
        return any(worths(hit.words)) and hit.ref

    people = sorted(_people(ctx, wanted.terms), key=lambda each: rank(hits.open_words(ctx, each)))
    found = await hits.first(ctx, hits.in_chunks(people, most), most, ref)
    found += await hits.first(ctx, matching.best(wanted.terms, whole, SPOKEN_SHELF, most), most, ref)
    unique: dict[object, Hit] = {}
    for hit in sorted(found, key=lambda each: (*rank(each.words), isinstance(each.found, LineCard))):
        unique.setdefault(hit.ref, hit)
    return [(each, worths(each.words)) for each in unique.values()][:most]


async def _titled(ctx: Context, matching: Matching, terms: Sequence[Term]) -> list[str]:
    """The shortest first. While nothing is typed, the newest, and then people."""
    found = await hits.first(ctx, matching.titled(terms, _SUGGESTED), _SUGGESTED, lambda each: each.title)
    names = list(npcs.known(ctx))
    for term in terms:
        names = [names[at] for at in likely(names, term.spellings)]
    order = len if terms else lambda _: 0
    fitting = (name for name in sorted(names, key=order) if all(each.fits_title(keys_in(name)) for each in terms))
    return sorted(dict.fromkeys([*(each.title for each in found), *islice(fitting, _SUGGESTED)]), key=order)


def _people(ctx: Context, terms: Sequence[Term]) -> list[Npc]:
    """Those who may hold one of these terms, by name: the order in which they were prepared is the Orator's."""
    known, with_notes = list(npcs.known(ctx).values()), ctx.reads_secrets
    texts = [f"{each.name} {each.note.words}" if with_notes and each.note else each.name for each in known]
    return [known[at] for at in likely(texts, {spelling for each in terms for spelling in each.spellings})]


async def _title_keys(ctx: Context, matching: Matching) -> set[str]:
    return await matching.title_keys() | keys_in(" ".join(npcs.known(ctx)))
