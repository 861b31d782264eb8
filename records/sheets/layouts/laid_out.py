from collections.abc import Collection, Iterator

from msgspec import Struct

from gurka.records.sheets.columns import Column
from gurka.records.sheets.dates import DateOrders
from gurka.records.sheets.figures import Figures
from gurka.records.sheets.row_context import Row, rows_in_context
from gurka.records.sheets.section import Section
from gurka.service.transfer.file_problem import FileProblem
from gurka.service.transfer.sheets.written_sheet import WrittenSheet


class Source(Struct, frozen=True):
    """What a layout reads, and where it notes faults and doubts."""

    section: Section
    columns: list[Column]
    cells: str | None
    dates: DateOrders
    problems: list[FileProblem]
    warnings: list[FileProblem]


class LaidOut(Struct, frozen=True):
    layout: str  # in words
    figures: list[Figures]  # the columns that scores were taken from
    sheets: list[WrittenSheet]
    ignored_rows: list[str] = []  # by what stands in place of a name


def rows_of(source: Source, scored: Collection[int]) -> Iterator[Row]:
    return rows_in_context(source.section, source.columns, scored, source.dates, source.problems)
