"""CSV, TSV and xlsx as rows of tidy text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import Any, BinaryIO

from gurka.domain.errors.bad_input import BadInput
from gurka.records.text_files import MEGABYTE

MAX_ROWS = 100_000
MAX_COLUMNS = 500
MAX_CELLS = 2_000_000
MAX_UNPACKED = 64 * MEGABYTE

Grid = list[tuple[int, list[str]]]  # the rows that have anything in them, each with its line
_DELIMITERS = "\t;|,"  # a comma last, since it is also a decimal sign


def text_grid(text: str, name: str) -> Grid:
    declared = re.match(r'"?sep=(.)"?\n', text, re.IGNORECASE)  # how Excel is told
    body = text[declared.end() - 1 :] if declared else text.replace("\x1a", "")
    if body.count("\n") > 10 * MAX_ROWS:
        raise _too_large(name)
    sample = body.lstrip("\n")[:50_000].splitlines()
    split = {
        d: sum(sum(map(bool, map(_tidy, x.split(d)))) > 1 for x in sample) for d in _DELIMITERS
    }
    chosen = (
        declared[1] if declared else next(d for d in split if 2 * split[d] >= max(split.values()))
    )
    reader = csv.reader(io.StringIO(body), delimiter=chosen, skipinitialspace=chosen != " ")
    try:
        return _bounded(((reader.line_num, row) for row in reader), name)
    except (csv.Error, ValueError) as error:
        raise BadInput(f"{name}, line {reader.line_num}: {error}.", "bad_file") from None


def workbook_grids(file: BinaryIO, name: str) -> list[tuple[str, Grid]]:
    """Each worksheet with its title. A formula gives its saved value or, with none, its text."""
    from openpyxl import load_workbook  # only a workbook pays for the import

    try:
        with zipfile.ZipFile(file) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                words = f"{name} unpacks to over the limit of {MAX_UNPACKED // MEGABYTE} MB."
                raise BadInput(words, "too_large")
            books = [load_workbook(file, read_only=True, data_only=only) for only in (True, False)]
            pairs = zip(*(book.worksheets for book in books), strict=True)
            return [(values.title, _bounded(_rows(values, texts), name)) for values, texts in pairs]
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise
        words = f"{name} is damaged, or not an xlsx workbook. Save it again as xlsx or CSV."
        raise BadInput(words, "bad_file") from None


def _rows(*sheets: Any) -> Iterator[tuple[int, list[object]]]:
    for sheet in sheets:
        sheet.reset_dimensions()  # the stated ones may be wrong, or take in a million empty rows
    rows = zip(*(sheet.iter_rows(values_only=True) for sheet in sheets), strict=True)
    for line, (values, texts) in enumerate(rows, 1):
        yield line, [t if v is None else v for v, t in zip(values, texts, strict=True)]


def _bounded(rows: Iterable[tuple[int, Sequence[object]]], name: str) -> Grid:
    grid: Grid = []
    cells = 0
    for line, row in rows:
        cells += len(row)
        if cells > MAX_CELLS or len(grid) >= MAX_ROWS or line > 20 * MAX_ROWS:
            raise _too_large(name)
        texts = [_tidy(cell) for cell in row]
        if any(texts[MAX_COLUMNS:]):
            raise _too_large(name)
        if any(texts):
            grid.append((line, texts[:MAX_COLUMNS]))
    return grid


def _tidy(cell: object) -> str:
    if cell is None or cell == "":
        return ""
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    text = " ".join(re.sub("[\ufeff\u200b\u200e\u200f]", "", str(cell)).split())
    # Ways of telling a spreadsheet that a cell is text. Gurka's own CSV uses the first.
    return re.sub(r"""^'(?=[-=+@\d])(.*)|^="(.*)"$""", r"\1\2", text)


def _too_large(name: str) -> BadInput:
    sizes = f"{MAX_ROWS:,} rows, {MAX_COLUMNS} columns or {MAX_CELLS:,} cells"
    return BadInput(f"{name} is over the limit of {sizes}.", "too_large")
