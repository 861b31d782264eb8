from msgspec import Struct

from gurka.domain.wording import quoted
from gurka.records.sheets.grids import Grid, at, column_letters
from gurka.service.transfer.sheets.cell import Cell


class Section(Struct, frozen=True):
    """A header, and the rows under it."""

    worksheet: str
    line: int
    header: list[str]
    rows: Grid
    titles: Grid = []  # what stands above the header
    hidden: frozenset[int] = frozenset()  # columns

    def where(self, line: int) -> str:
        return place_of(self.worksheet, line)

    def cell(self, line: int, row: list[str], column: int) -> Cell:
        return Cell(at(row, column), f"{self.where(line)}, cell {column_letters(column)}{line}")

    def heading(self, column: int) -> Cell:
        return self.cell(self.line, self.header, column)

    def texts(self, column: int) -> list[str]:
        """All that is written under a heading."""
        return [text for _, row in self.rows if (text := at(row, column))]


def place_of(worksheet: str, line: int) -> str:
    return f"sheet {quoted(worksheet)}, line {line}" if worksheet else f"line {line}"
