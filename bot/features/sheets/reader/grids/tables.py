"""Find the tables of a text, whatever parts their cells, and give the rest of it as it is."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.features.sheets.reader.text import markup
from bot.features.sheets.reader.text.labels import LISTS, PUBLIC

from . import columns
from .columns import Passage, Row, title_of

_WIDE_GAP = "  "
_DELIMITERS = ("\t", "|", ";", ",", _WIDE_GAP)
_TALLEST_ROW = 40  # lines
_RULE = re.compile(r"[ |:+]*[-─=][ |:+=─┼-]*")


@dataclass(frozen=True, slots=True)
class _Found:
    passages: list[Passage]
    end: int


def passages(text: str) -> Iterator[Passage]:
    lines = [line for line in text.translate(str.maketrans("│┃║", "|||")).split("\n") if not _is_rule(line)]
    at, plain, people = 0, list[str](), columns.people_across([])
    spreadsheet = _spreadsheet_delimiter(lines)
    while at < len(lines):
        table = next(filter(None, (_table(lines, at, each) for each in _DELIMITERS)), None)
        delimiter = spreadsheet or _own_delimiter(lines[at])
        row, end = _row(lines, at, delimiter) if delimiter else ([], at + 1)
        people = people or ([] if table else columns.people_across(row))
        if table or (people and any(row[1:])):
            yield Passage("\n".join(plain))
            yield from table.passages if table else columns.across(people, row)
            plain, at = [], table.end if table else end
        else:
            plain.append("\t".join(row).strip("\t") if row else lines[at])
            at = end
    yield Passage("\n".join(plain))


def _is_rule(line: str) -> bool:
    return _RULE.fullmatch(line[:500]) is not None and ("|" in line or "+" in line or _WIDE_GAP in line.strip())


def _spreadsheet_delimiter(lines: list[str]) -> str:
    """That of a sheet whose rows each start with a label in a cell of its own."""

    def labelled_rows(delimiter: str) -> int:
        rows = (line.strip(delimiter + " ").split(delimiter, 1) for line in lines)
        return sum(len(row) > 1 and bool(title_of(row[0])) and not title_of(row[1].split(delimiter)[0]) for row in rows)

    best = max(_DELIMITERS[:-1], key=labelled_rows)
    return best if labelled_rows(best) >= 3 else ""


def _own_delimiter(line: str) -> str:
    """That of a row outside any spreadsheet: a bar opens it, or it packs labels into cells of their own."""
    if line.lstrip()[:1] == "|":
        return "|"
    for delimiter in ";,":
        first, *others = line.split(delimiter)
        if title_of(first) in PUBLIC and any(title_of(each) for each in others if not each.startswith(" ")):
            return delimiter
    return ""


def _row(lines: list[str], at: int, delimiter: str) -> tuple[Row, int]:
    """An odd quotation mark is a sign like another, and must not swallow the lines after it."""
    if delimiter == _WIDE_GAP:
        return re.split(r" {2,}", lines[at].strip()), at + 1
    line = lines[at].strip().removeprefix("|").removesuffix("|") if delimiter == "|" else lines[at]
    source = [each + "\n" for each in (line, *lines[at + 1 : at + _TALLEST_ROW])] if '"' in line else [line]
    reader = csv.reader(source, delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        row, height = next(reader), reader.line_num
    except csv.Error:
        row, height = line.split(delimiter), 1
    return [each.strip().replace("\t", " ").replace("\n", markup.CELL_BREAK) for each in row], at + height


def _table(lines: list[str], at: int, delimiter: str) -> _Found | None:
    """A row of titles, and the rows under it."""
    if delimiter not in lines[at]:
        return None
    header, end = _row(lines, at, delimiter)
    if not columns.is_header(header):
        is_list = bool(header) and title_of(header[0]) in LISTS
        rows = columns.turned(
            [_row(lines, each, delimiter)[0] for each in range(at, min(at + 3, len(lines))) if is_list]
        )
        return _Found(columns.down(rows[0], rows[1:]), at + len(rows[0])) if rows else None
    body: list[Row] = []
    while end < len(lines):
        row, after = _row(lines, end, delimiter)
        if delimiter == _WIDE_GAP and len(row) < len(header) and body:
            row = _aligned(lines[at], lines[end])
        if (body or any(row)) and not columns.belongs(header, row):
            break
        body, end = body + [row] * any(row), after
    if body:
        return _Found(columns.down(header, body), end)
    return _Found([Passage(lines[at], titled=True)], at + 1) if columns.is_only_titles(header) else None


def _aligned(header: str, line: str) -> Row:
    """Each cell under the title that starts nearest to it."""
    cell = re.compile(r"\S+(?: \S+)*")
    starts = [each.start() for each in cell.finditer(header)]
    row = [""] * len(starts)
    for each in cell.finditer(line):
        distances = [abs(start - each.start()) for start in starts]
        column = distances.index(min(distances))
        row[column] = f"{row[column]} {each[0]}".strip()
    return row if any(row[1:]) or columns.HAS_FIGURE.search(line) else []
