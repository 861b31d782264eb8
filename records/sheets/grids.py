"""Rows of tidy text, and reading them from CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import islice

from msgspec import Struct

from gurka.domain.errors.bad_input import BadInput
from gurka.records.sheets.words import is_score

MAX_ROWS = 100_000
MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
_LONGEST_CELL = 1000  # characters that are read: only a note can be longer

Grid = list[tuple[int, list[str]]]  # the rows that have anything in them, each with its line
_DELIMITERS = "\t;|,"  # a comma last, since it is also a decimal sign
_RULED_LINE = re.compile(r"[:+]?[-=_*~\u2013\u2014\u2500\u2550]{2,}+[-=+:|\s]*+")


class Allowance(Struct):
    """Cells for all of a file's worksheets together, where an empty row counts as one."""

    most: int | None
    used: int = 0


def text_grid(text: str, name: str, most_cells: int | None) -> Grid:
    declared = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)  # how Excel is told
    body = text[declared.end() - 1 :] if declared else text.replace("\x1a", "")
    if body.count("\n") > 10 * MAX_ROWS:
        raise _too_large(name)
    sample = body.lstrip("\n")[:50_000]
    chosen = declared[1] if declared else max(_DELIMITERS, key=lambda d: _clean_cells(sample, d))
    reader = csv.reader(io.StringIO(body), delimiter=chosen, skipinitialspace=chosen != " ")
    try:
        rows = ((reader.line_num, row) for row in reader)
        return bounded(rows, name, Allowance(most_cells))
    except (csv.Error, ValueError) as error:
        raise BadInput(f"{name}, line {reader.line_num}: {error}.", "bad_file") from None


def _clean_cells(sample: str, delimiter: str) -> int:
    """How many cells it cuts out that have no other delimiter left in them."""
    rows: Iterator[list[str]] = csv.reader(
        io.StringIO(sample), delimiter=delimiter, skipinitialspace=True
    )
    count = 0
    with suppress(csv.Error):
        for row in islice(rows, 200):
            if len(cells := [text for text in map(_tidy, row) if text]) > 1:
                count += sum(is_score(t, True) or set(t).isdisjoint(_DELIMITERS) for t in cells)
    return count


def bounded(rows: Iterable[tuple[int, Sequence[object]]], name: str, allowance: Allowance) -> Grid:
    """Without empty rows, and those that only rule a line."""
    grid: Grid = []
    cells = 0
    for line, row in rows:
        cells += len(row)
        allowance.used += len(row) or 1
        if allowance.most and allowance.used > allowance.most:
            raise BadInput(f"{name} is over the limit of {allowance.most:,} cells.", "too_large")
        if cells > MAX_CELLS or len(grid) >= MAX_ROWS or line > 20 * MAX_ROWS:
            raise _too_large(name)
        texts = [_tidy(cell) for cell in row]
        if any(texts[MAX_COLUMNS:]):
            raise _too_large(name)
        if not all(map(_RULED_LINE.fullmatch, filter(None, texts))):
            grid.append((line, texts[:MAX_COLUMNS]))
    return grid


def at(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def column_letters(column: int) -> str:
    return (chr(64 + column // 26) if column > 25 else "") + chr(65 + column % 26)


def _tidy(cell: object) -> str:
    if cell is None or cell == "":
        return ""
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    text = " ".join(re.sub("[\ufeff\u200b\u200e\u200f]", "", str(cell)[:_LONGEST_CELL]).split())
    # Ways of telling a spreadsheet that a cell is text. Gurka's own CSV uses the first.
    return re.sub(r"""^'(?=[-=+@\d])(.*)|^="(.*)"$""", r"\1\2", text)


def _too_large(name: str) -> BadInput:
    sizes = f"{MAX_ROWS:,} rows, {MAX_COLUMNS} columns or {MAX_CELLS:,} cells"
    return BadInput(f"{name} is over the limit of {sizes}.", "too_large")
