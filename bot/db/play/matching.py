"""Records found by their words. A row ranks by what it holds itself, so one that is secret moves no other."""

from collections.abc import AsyncIterator, Sequence, Set
from dataclasses import dataclass
from functools import cache, lru_cache, reduce
from operator import add
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, bindparam, case, func, or_, select

from bot.db.rows import readable
from bot.db.tables import records
from bot.model.records import Record
from bot.model.search_keys import codes

from .archive import Archive

Chunks = AsyncIterator[list[Record]]

_ROW = records.c
_SPARE, _MOST_FETCHED = 4, 200  # rows for each one wanted, and at a time
_SHAPES = 32  # statements kept ready: building one costs as much as running it
_HERE = _ROW.loge_id == bindparam("loge"), _ROW.shelf.in_(bindparam("shelves", expanding=True))


@dataclass(frozen=True, slots=True)
class Term:
    """One word that is looked for, by its keys."""

    keys: frozenset[str]
    in_text: int = 0  # what it is worth there
    in_title: int = 0
    slips: frozenset[str] = frozenset()  # other keys, which count only in a title
    start: str = ""  # and so does any that starts with this

    def fits_title(self, title: Set[str]) -> bool:
        started = self.start and any(each.startswith(self.start) for each in title)
        return bool(self.keys & title or self.slips & title or started)

    @property
    def spellings(self) -> frozenset[str]:
        """Whatever holds it contains one of these."""
        return (self.keys | self.slips | {self.start}) - {""}

    @property
    def patterns(self) -> list[str]:
        """The same for LIKE, its own keys first."""
        return [*(f"% {each} %" for each in (*self.keys, *self.slips)), *([f"% {self.start}%"] if self.start else [])]


class Matching:
    def __init__(self, archive: Archive, shelves: Sequence[str]) -> None:
        self._execute, self._here = archive.execute, {"loge": archive.loge_id, "shelves": list(shelves)}

    def best(self, terms: Sequence[Term], last_shelf: str, size: int, *, slips_only: bool) -> Chunks:
        """By the worth of their terms. A few may only share a code with one. Titles alone are read for slips."""
        values = _title_values(terms) | {"last": last_shelf}
        for at, term in enumerate(terms):
            values |= {f"text_{at}_{each}": f"%{code}%" for each, code in enumerate(codes(term.keys))}
        shape = tuple((len(each.keys), len(each.patterns), each.in_text, each.in_title) for each in terms)
        return self._chunks(_by_worth(shape, slips_only), values, size)

    def named(self, title: str, size: int) -> Chunks:
        """Those whose ``title_column`` is this."""
        return self._chunks(_named(), {"title": title}, size)

    def titled(self, terms: Sequence[Term], size: int) -> Chunks:
        """Those whose title fits all of these: the shortest first, or with no term the newest."""
        return self._chunks(_by_title(tuple(len(each.patterns) for each in terms)), _title_values(terms), size)

    async def title_keys(self, pieces: Set[str]) -> set[str]:
        """Of every title that contains one of these, those that the reader may not know included."""
        values = {f"title_0_{at}": f"%{each}%" for at, each in enumerate(pieces)}
        return set(((await self._execute(_titles(len(pieces)), self._here | values)).scalar() or "").split())

    async def _chunks(self, query: Select[str, str], values: dict[str, object], size: int) -> Chunks:
        """More rows are fetched than are likely to be read, since each fetch ranks them all again."""
        read, limit = 0, min(_SPARE * size, _MOST_FETCHED)
        while rows := (await self._execute(query, self._here | values | {"read": read, "size": limit})).all():
            for start in range(0, len(rows), size):
                yield list(readable(rows[start : start + size]))
            if len(rows) < limit:
                return
            read, size, limit = read + limit, _MOST_FETCHED // _SPARE, _MOST_FETCHED


@lru_cache(maxsize=_SHAPES)
def _by_worth(shape: tuple[tuple[int, int, int, int], ...], slips_only: bool) -> Select[str, str]:
    found: list[ColumnElement[bool]] = []
    worths, titled = [], _ROW.title.is_not(None)
    for at, (keys, patterns, text_worth, title_worth) in enumerate(shape):
        text, title = [_ROW.words.like(bindparam(f"text_{at}_{each}")) for each in range(keys)], _in_title(at, patterns)
        found += title[keys:] if slips_only else text
        worths.append(case((titled & or_(*title), title_worth), (or_(*text), text_worth), else_=0))
    last = case((_ROW.shelf == bindparam("last"), 1), else_=0)
    return _ranked((titled if slips_only else _ROW.words.is_not(None)) & or_(*found), -reduce(add, worths), last)


@cache
def _named() -> Select[str, str]:
    return _ranked(_ROW.title == bindparam("title"))


@lru_cache(maxsize=_SHAPES)
def _by_title(shape: tuple[int, ...]) -> Select[str, str]:
    fits = (or_(*_in_title(at, patterns)) for at, patterns in enumerate(shape))
    return _ranked(and_(_ROW.title.is_not(None), *fits), *([func.length(_ROW.title)] if shape else []))


@lru_cache(maxsize=_SHAPES)
def _titles(patterns: int) -> Select[str]:
    fits = _ROW.title.is_not(None) & or_(*_in_title(0, patterns))
    return select(func.aggregate_strings(_ROW.title, "")).where(*_HERE, fits)


def _in_title(term: int, patterns: int) -> list[ColumnElement[bool]]:
    return [_ROW.title.like(bindparam(f"title_{term}_{each}")) for each in range(patterns)]


def _title_values(terms: Sequence[Term]) -> dict[str, object]:
    return {f"title_{at}_{each}": like for at, term in enumerate(terms) for each, like in enumerate(term.patterns)}


def _ranked(condition: ColumnElement[bool], *order: ColumnElement[Any]) -> Select[str, str]:
    """Only an index is sorted, and only the rows of one page are then read. Among equals, the newest comes first."""
    ranks = [each.label(f"rank_{at}") for at, each in enumerate((*order, -_ROW.recency))]
    listed = select(*ranks, _ROW.kind, _ROW.id).where(*_HERE, condition).order_by(*ranks, _ROW.kind, _ROW.id)
    page, stored = listed.offset(bindparam("read")).limit(bindparam("size")).subquery(), records.alias()
    same = (stored.c.loge_id == bindparam("loge")) & (stored.c.kind == page.c.kind) & (stored.c.id == page.c.id)
    return select(stored.c.kind, stored.c.data).join_from(page, stored, same).order_by(*page.c)
