"""The worksheets of an xlsx workbook, as their reader sees them."""

import warnings
import zipfile
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, BinaryIO

from gurka.domain.cards.notation import folded
from gurka.domain.errors.bad_input import BadInput
from gurka.domain.wording import listed, quoted
from gurka.records.sheets.grids import MAX_COLUMNS, Allowance, bounded
from gurka.records.sheets.worksheet import Worksheet
from gurka.records.text_files import MEGABYTE

MAX_UNPACKED = 64 * MEGABYTE


def workbook_grids(
    file: BinaryIO, name: str, wanted: Sequence[str], most_cells: int | None
) -> tuple[list[Worksheet], dict[str, str]]:
    """The worksheets that are `wanted`, or else not hidden; and by title, why each other is not."""
    from openpyxl import load_workbook  # only a workbook pays for the import

    allowance = Allowance(most_cells)
    unpacked = min(MAX_UNPACKED, MEGABYTE + 100 * most_cells) if most_cells else MAX_UNPACKED
    try:
        with zipfile.ZipFile(file) as archive, warnings.catch_warnings(action="ignore"):
            if sum(member.file_size for member in archive.infolist()) > unpacked:
                words = f"{name} unpacks to over the limit of {unpacked // MEGABYTE} MB."
                raise BadInput(words, "too_large")
            books = [load_workbook(file, read_only=True, data_only=only) for only in (True, False)]
            left_out = _left_out(books[0].worksheets, wanted, name)
            return [
                Worksheet(
                    values.title,
                    bounded(_rows(values, formulas), name, allowance),
                    _hidden_columns(values),
                )
                for values, formulas in zip(*(book.worksheets for book in books), strict=True)
                if values.title not in left_out
            ], left_out
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise
        words = f"{name} is damaged, or not an xlsx workbook. Save it again as xlsx or CSV."
        raise BadInput(words, "bad_file") from None


def _left_out(sheets: Sequence[Any], wanted: Sequence[str], name: str) -> dict[str, str]:
    titles = [sheet.title for sheet in sheets]
    for title in wanted:
        if folded(title) not in map(folded, titles):
            choices = listed(map(quoted, titles), "or")
            words = f"{name} has no worksheet {quoted(title)}. Choose {choices}."
            raise BadInput(words, "unknown_worksheet")
    if wanted:
        return {title: "not chosen" for title in titles if folded(title) not in map(folded, wanted)}
    return {sheet.title: "hidden" for sheet in sheets if sheet.sheet_state != "visible"}


def _hidden_columns(sheet: Any) -> frozenset[int]:
    """openpyxl tells of them only when it holds the whole workbook in memory."""
    from openpyxl.xml.functions import iterparse

    with sheet._get_source() as source:
        elements = takewhile(
            lambda e: not e.tag.endswith("}sheetData"), (e for _, e in iterparse(source, ["start"]))
        )
        spans = [
            e.attrib
            for e in elements
            if e.tag.endswith("}col") and e.get("hidden") in ("1", "true")
        ]
    return frozenset(
        n for s in spans for n in range(int(s["min"]) - 1, min(int(s["max"]), MAX_COLUMNS))
    )


def _rows(values: Any, formulas: Any) -> Iterator[tuple[int, list[object]]]:
    """A formula gives its saved result or, if it was never worked out, its text."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # the stated ones may be wrong, or take in a million empty rows
    rows = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for line, (cells, texts) in enumerate(rows, 1):
        # An empty result has no value either, but is marked as a string.
        pairs = zip(cells, texts, strict=True)
        yield line, [t if c.value is None and c.data_type == "n" else c.value for c, t in pairs]
