"""A spreadsheet's cells, by rows or by columns, as lines in which a tab follows each label."""

import csv
import io
from itertools import pairwise

from ordo_rules.names import fold

from .sheet_labels import COLUMN_TITLES, HEADING, field_of

Row = list[str]

_DELIMITERS = "\t;,|"
_FEWEST_LABELS = 3


def lines(text: str) -> list[str] | None:
    """None if the text is no table. A line may hold the line breaks of a cell."""
    rows = max((_rows(text, each) for each in _DELIMITERS), key=_labels)
    if _labels(rows) < _FEWEST_LABELS:
        return None
    rows, found = [row for row in rows if any(map(str.isalnum, "".join(row)))], []
    while rows:
        row = rows.pop(0)
        if _titles_columns(row):
            first = next(filter(None, row))
            found += [first] if field_of(first) in ("specialities", "atouts") else []
        elif _is_header(row) and rows and _holds_values(rows[0]):
            block = []
            while rows and _holds_values(rows[0]):
                block.append(rows.pop(0))
            found += _by_column(row, block)
        elif _is_header(row) and all(map(field_of, filter(None, row))):
            continue  # labels with no values
        else:
            found.append("\t".join(row).strip())
    return found


def _rows(text: str, delimiter: str) -> list[Row]:
    """An odd quotation mark is a sign like another, and must not swallow the lines after it."""
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True))
    except csv.Error:
        rows = [line.split(delimiter) for line in text.splitlines()]
    return [[cell.replace("\t", " ").strip() for cell in row] for row in rows]


def _labels(rows: list[Row]) -> int:
    return sum(field_of(cell) is not None for row in rows if len(row) > 1 for cell in row)


def _titles_columns(row: Row) -> bool:
    """Such as ``Atout, Spécialité, Niveau``, above rows that each hold one item."""
    cells = list(filter(None, row))
    titles = [fold(cell) in COLUMN_TITLES for cell in cells]
    others = (field_of(cell) for cell, is_title in zip(cells, titles, strict=True) if not is_title)
    return any(titles) and all(each in ("name", "specialities", "atouts", HEADING) for each in others)


def _is_header(row: Row) -> bool:
    named = [field_of(cell) is not None for cell in row if cell]
    return any(map(all, pairwise(named))) and 2 * sum(named) > len(named) and not any(map(str.isdigit, row))


def _holds_values(row: Row) -> bool:
    return not (field_of(next(filter(None, row))) or _is_header(row))


def _by_column(header: Row, block: list[Row]) -> list[str]:
    found: list[str] = []
    for row in block:
        cells = zip(header + [""] * len(row), row, strict=False)
        for title, value in cells:
            if value and fold(title) in COLUMN_TITLES and found:
                found[-1] += f"\t{value}"  # the level of the item to its left
            elif value:
                found.append(
                    f"{title.rstrip('0123456789 :')}\t{value}" if field_of(title) else f"{title or '?'}: {value}"
                )
    return found
