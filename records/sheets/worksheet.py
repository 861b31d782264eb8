from msgspec import Struct

from gurka.records.sheets.grids import Grid


class Worksheet(Struct, frozen=True):
    title: str  # empty for a text file
    grid: Grid
    hidden: frozenset[int] = frozenset()  # columns
