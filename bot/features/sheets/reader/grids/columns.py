"""What a table's cells are, from the titles above them or beside them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import zip_longest

from bot.features.sheets.reader import words
from bot.features.sheets.reader.text import markup, spelling
from bot.features.sheets.reader.text.labels import LISTS, NAMES, PUBLIC, TEXTS
from ordo_rules.aptitudes import SAMPLE_SPECIALITIES
from ordo_rules.names import fold

Row = list[str]

FIGURE = "figure"  # the title is an Aptitude or a gauge
_TITLES = words.LABELS.including(
    words.MARKED_LABELS
    | dict.fromkeys(words.LOOSE_APTITUDES | words.APTITUDES | words.GAUGES, FIGURE)
    | words.PLAIN_LABELS
    | words.COLUMNS
)
_LEVEL = re.compile("[0-6]?[DR]?")
_SUM = re.compile("[1-9][0-9]")
_VALUE = re.compile(r"^\W*[0-9●]|[0-9][DR]\b|: *\w|\b[0-9] (?:en|in) ")
_LABELLED_VALUE = re.compile(r": *\w")
_SCORED = re.compile(r"(\D+) [0-6]")
_WORD = re.compile(r"[^\W\d_]{2,}")
_REMARK = re.compile(r"\(\D*\)")
_AFTER_A_NAME = re.compile(r"[0-9(,●]")
_OWN_LEVEL = re.compile(r"[0-9]R\b|\) ?[0-9]|●")
HAS_FIGURE = re.compile("[0-9●]")
_NUMBERS = (words.LEVEL, words.TOTAL, words.WORKINGS)


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    under: str = words.OTHER  # the field whose column it stands in
    whose: str = ""  # in a table of several characters
    titled: bool = False  # by a title that is no field's: nothing in it is read


@dataclass(slots=True)
class _Block:
    """Columns that say one thing together, such as an Atout, its Spécialité and its level."""

    kind: str
    title: str
    columns: dict[int, str] = field(default_factory=dict)


@lru_cache(maxsize=256)
def title_of(cell: str) -> str:
    """What a cell is the title of, if that is all it is. Lists may be numbered: ``Atout 2``, ``Atout 2 niveau``."""
    if not cell or len(cell) > 40 or _LABELLED_VALUE.search(cell):
        return ""
    if whole := _TITLES.get(fold(cell)):
        return "" if whole in PUBLIC and not markup.LOCKS.isdisjoint(cell) else whole
    kinds = [_TITLES.get(fold(each), "") for each in _WORD.findall(_REMARK.sub("", cell))]
    kinds = [each for each in kinds if each] if len(kinds) == 3 and not kinds[1] else kinds  # Niveau de l'Atout
    if not kinds or not set(kinds) <= {*LISTS, words.LEVEL, words.KEY, "name"} or set(kinds) == {"name"}:
        return ""
    if len(kinds) > 1 and set(kinds) >= set(LISTS):
        return "domain"
    return next(each for each in (words.LEVEL, words.KEY, *LISTS) if each in kinds)


def is_header(row: Row) -> bool:
    cells = [each for each in row if each]
    titles = [each for each in cells if title_of(each)]
    has_values = any(map(_VALUE.search, cells)) or _share_a_score(cells)
    in_pairs = len(titles) * 2 == len(cells) and titles == cells[::2]
    are_titles = len(titles) > 1 and len(titles) * 2 >= len(cells)
    return are_titles and not (has_values or in_pairs or title_of(cells[0]) == words.HEADING)


def _share_a_score(cells: Row) -> bool:
    """``Agir, Viser, Forcer 3``."""
    last = _SCORED.fullmatch(cells[-1]) if cells else None
    return last is not None and all(title_of(each) == FIGURE for each in (*cells[:-1], last[1]))


def is_only_titles(row: Row) -> bool:
    return len(row) > 2 and all(map(title_of, row)) and any(title_of(each) in TEXTS for each in row)


def belongs(header: Row, row: Row) -> bool:
    """Whether a row is one more of the table under that header."""
    if len(row) < 2 or not any(row) or (is_header(row) and not _holds_an_item(header, row)):
        return False
    first = next(at for at, each in enumerate(row) if each)
    above, kind = title_of(header[first]) if first < len(header) else "", title_of(row[first])
    holds_any_key = above == words.KEY and fold(header[first]) not in words.LABELS
    return holds_any_key or not (kind in (*TEXTS, *LISTS, words.HEADING) or (kind == FIGURE and above in PUBLIC))


def _holds_an_item(header: Row, row: Row) -> bool:
    """Under a column of keys, a title is a key. It may follow the name of its section."""
    sectioned = (
        title_of(row[0]) in (words.HEADING, words.KEY, "")
        and title_of(row[1]) in (*TEXTS, FIGURE)
        and not title_of(row[-1])
    )
    return title_of(header[0]) == words.KEY and (title_of(row[0]) in (*TEXTS, FIGURE) or sectioned)


def turned(rows: list[Row]) -> list[Row]:
    """A list that runs along its row, with its levels in a row below, as columns. Nothing, for any other rows."""
    kinds = [title_of(row[0]) if len(row) > 1 else "" for row in rows]
    height = kinds.index(words.LEVEL) + 1 if words.LEVEL in kinds else 0
    is_list = height > 1 and kinds[0] in LISTS and all(each in (*LISTS, words.KEY) for each in kinds[: height - 1])
    return (
        [list(each) for each in zip_longest(*rows[:height], fillvalue="")]
        if is_list and not title_of(rows[0][1])
        else []
    )


def people_across(row: Row) -> Row:
    """The characters of a table that gives each one a column."""
    names = [markup.bare(each) for each in row[1:]]
    heads = bool(row) and (not row[0] or title_of(row[0]) in ("name", words.KEY))
    is_name = [each[:1].isupper() and not title_of(each) and ":" not in each for each in names if each]
    return names if heads and len(is_name) > 1 and all(is_name) else []


def across(people: Row, row: Row) -> list[Passage]:
    title = "Nom" if people_across(row) == people else row[0]
    cells = zip(people + [""] * len(row), row[1:], strict=False)
    return [_passage(_Block(title_of(title), title), cell, whose) for whose, cell in cells if cell]


def down(header: Row, body: list[Row]) -> list[Passage]:
    width = max(map(len, [header, *body]))
    order = _levels_last(header + [""] * (width - len(header)), body)
    shifted = [{order.index(at) for at in _may_be_shifted(header, row)} for row in body]
    header, *body = ([row[at] if at < len(row) else "" for at in order] for row in (header, *body))
    blocks = _blocks(header, [row for row in body if not _is_total(row)] or body)
    naming = [at for block in blocks if block.kind in NAMES for at in block.columns]
    found, whose = _unused_titles(header, body, blocks), ""
    for row, unsure in zip(body, shifted, strict=True):
        if _is_total(row):
            found.append(Passage(" ".join(row), titled=True))
        else:
            whose = " ".join(markup.bare(row[at]) for at in naming).strip() or whose
            sure = [each if unsure.isdisjoint(each.columns) else replace(each, kind="") for each in blocks]
            found += _along(sure, row, whose)
    return found


def _may_be_shifted(header: Row, row: Row) -> list[int]:
    """If this row lacks a cell or has one too many, the columns that may hold another's. A name may open it."""
    kinds = [title_of(each) for each in header]
    while len(kinds) > len(row) and not header[len(kinds) - 1]:
        kinds.pop()
    if len(row) >= len(kinds) and not any(row[len(kinds) :]):
        return []
    fields = (*TEXTS, FIGURE, *(LISTS if FIGURE in kinds else ()))
    first = max(_in_place(kinds, row), kinds[0] in NAMES)
    return [at for at, kind in enumerate(kinds) if at >= first and kind in fields]


def _in_place(kinds: list[str], row: Row) -> int:
    """How many of the first cells keep their column, even when the row is matched with its titles from the end."""
    if any(map(_is_out_of_place, kinds, row)):
        return 0
    columns, cells = len(kinds), len(row)
    while columns != cells and columns and cells:
        fits = not _is_out_of_place(kinds[columns - 1], row[cells - 1])
        columns, cells = columns - (fits or columns > cells), cells - (fits or cells > columns)
    return min(columns, cells)


def _is_out_of_place(kind: str, cell: str) -> bool:
    if kind == FIGURE:
        return bool(_WORD.search(cell)) and not HAS_FIGURE.search(cell)
    return kind in (*TEXTS, *LISTS) and bool(cell) and _LEVEL.fullmatch(cell) is not None


def _unused_titles(header: Row, body: list[Row], blocks: list[_Block]) -> list[Passage]:
    """Unknown ones that no passage will hand back with its cell."""
    told = {min(block.columns) for block in blocks if any(_cells(block, row) for row in body)}
    return [Passage(title, titled=True) for at, title in enumerate(header) if not title_of(title) and at not in told]


def _along(blocks: list[_Block], row: Row, whose: str) -> Iterator[Passage]:
    for block in blocks:
        cells = _cells(block, row)
        if block.kind in LISTS and words.LABELS.get(fold(cells)) in LISTS:  # another list, under the first
            block.kind = words.LABELS[fold(cells)]
        elif cells:
            yield _passage(block, cells, whose)


def _is_total(row: Row) -> bool:
    """It says so, or holds only large numbers with nothing to name them."""
    cells = list(filter(None, row)) or [""]
    return fold(cells[0]) in words.TOTALS or (not row[0] and all(map(_SUM.fullmatch, cells)))


def _levels_last(header: Row, body: list[Row]) -> list[int]:
    """The order in which to read the columns, so that a level follows what it is the level of."""
    order = list(range(len(header)))
    kinds = [title_of(each) for each in header if each]
    if subject := _subject(header, body):
        titled = iter(subject + [at for at in order if header[at] and at not in subject])
        return [next(titled) if header[at] else at for at in order]
    return order[::-1] if kinds[0] == words.LEVEL and kinds[-1] != words.LEVEL else order


def _subject(header: Row, body: list[Row]) -> list[int]:
    """The columns that all the others give figures for: one of keys, or an Atout and then its Spécialité."""
    named = [at for at, each in enumerate(header) if each and title_of(each) not in (*_NUMBERS, words.COST)]
    named.sort(key=lambda at: _is_a_domain(header[at]))
    kinds = [title_of(header[at]) for at in named]
    is_atout = len(named) == 2 and kinds[0] in ("atouts", "name") and _is_a_domain(header[named[1]])
    is_atout = is_atout and len(list(filter(None, header))) == 3 and not any(_are_whole(at, body) for at in named)
    return named if is_atout or kinds == [words.KEY] else []


def _is_a_domain(title: str) -> bool:
    return title_of(title) == "domain" or (title_of(title) == "specialities" and not fold(title).endswith("s"))


def _are_whole(at: int, body: list[Row]) -> bool:
    """The items of this column have their own levels."""
    return any(_OWN_LEVEL.search(cell) for row in body for cell in row[at : at + 1])


def _blocks(header: Row, body: list[Row]) -> list[_Block]:
    kinds = _kinds(header)
    blocks: list[_Block] = []
    for at, kind in enumerate(kinds):
        last = next((each for each in reversed(blocks) if each.kind or not each.title), None)  # past unknown titles
        if last and _extends(last, kind, header[at], [row[at] for row in body], body):
            last.columns[at] = kind
        else:
            blocks.append(_Block(kind, header[at], {at: kind}))
    return blocks


def _kinds(header: Row) -> list[str]:
    """``Nom`` is an item's where the table is one of items. Beside a total, its workings say nothing more."""
    kinds = [title_of(each) for each in header]
    if FIGURE in kinds:
        return ["" if each == words.TOTAL else each for each in kinds]
    if words.TOTAL in kinds:
        kinds = [words.WORKINGS if each == words.LEVEL else each for each in kinds]
    return [_among_items(each, kinds, header) for each in kinds] if words.LEVEL in kinds else kinds


def _among_items(kind: str, kinds: list[str], header: Row) -> str:
    """In a table of items and their levels, a text is about an item, and not the character."""
    if kind not in TEXTS:
        return kind
    if kinds[0] == words.KEY:
        return words.LEVEL if kind in ("name", "notes") else ""
    has_unknown = any(title and not title_of(title) for title in header) and words.KEY not in kinds
    return "" if kind != "name" else "atouts" if "specialities" in kinds or has_unknown else "specialities"


def _extends(block: _Block, kind: str, title: str, cells: Row, body: list[Row]) -> bool:
    held = set(block.columns.values())
    if block.kind not in (*LISTS, words.KEY):
        return False
    if not kind:  # under any title, small figures are the levels that the block lacks
        return held.isdisjoint(_NUMBERS) and any(cells) and all(map(_LEVEL.fullmatch, cells)) and _are_bare(block, body)
    if kind in _NUMBERS or (kind == words.COST and not held.isdisjoint(LISTS)):
        return True
    if block.kind == "atouts":
        is_domain = kind == "domain" or (_is_a_domain(title) and not _are_whole(min(block.columns), body))
        return is_domain and held.isdisjoint(("domain", "specialities"))
    if block.kind == "specialities":
        return kind == words.KEY and words.KEY not in held
    keys = [row[next(iter(block.columns))] for row in body]
    return kind == "specialities" and all(map(_may_go_together, keys, cells))


def _are_bare(block: _Block, body: list[Row]) -> bool:
    return not any(HAS_FIGURE.search(row[max(block.columns)]) for row in body)


def _may_go_together(aptitude: str, cell: str) -> bool:
    """A column of Spécialités may only happen to stand beside the Aptitudes."""
    book = spelling.speciality(fold(_AFTER_A_NAME.split(cell)[0] or "?"))
    named = (words.APTITUDES | words.LOOSE_APTITUDES).get(fold(_AFTER_A_NAME.split(aptitude)[0]))
    return not (aptitude and cell and book) or SAMPLE_SPECIALITIES[book] == named


def _cells(block: _Block, row: Row) -> str:
    totalled = words.TOTAL in block.columns.values()
    cells = [(kind, row[at]) for at, kind in block.columns.items() if not (totalled and kind == words.WORKINGS)]
    cells = [(kind, f"({cell})" if kind == words.COST else cell) for kind, cell in cells if cell.strip(" -–—/")]
    kinds = [kind for kind, _ in cells]
    if block.kind == words.KEY and "specialities" in kinds[1:]:
        cut = kinds.index("specialities")
        before, after = ("\t".join(cell for _, cell in each) for each in (cells[:cut], cells[cut:]))
        return (
            f"{before} ({after})"
            if title_of(_AFTER_A_NAME.split(before)[0].strip()) == FIGURE
            else f"{before}\t{after}"
        )
    return "\t".join(cell for _, cell in cells)


def _passage(block: _Block, cells: str, whose: str) -> Passage:
    if block.kind in (*TEXTS, *LISTS):
        return Passage(cells, block.kind, whose)
    if block.kind == FIGURE:
        return Passage(f"{block.title}\t{cells}", whose=whose)
    if block.kind == words.KEY:
        return Passage(cells, whose=whose)
    return Passage(f"{block.title} : {cells}" if block.title else cells, whose=whose, titled=True)
