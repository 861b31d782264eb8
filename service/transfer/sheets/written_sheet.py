from msgspec import Struct

from gurka.service.transfer.sheets.cell import Cell
from gurka.service.transfer.sheets.sheet_entry import SheetEntry


class WrittenSheet(Struct, frozen=True):
    """A header of players, and the rows under it. They may hold many matches."""

    names: list[Cell]
    rows: list[SheetEntry]
    holds: tuple[str, ...] = ()  # what the cells can be, if the headings say
