from msgspec import Struct

from gurka.service.transfer.sheets.column_use import ColumnUse


class Reading(Struct, frozen=True, kw_only=True):
    """How a file of score sheets was read."""

    file: str
    encoding: str | None = None  # a workbook has none
    worksheets: tuple[str, ...] = ()
    left_out: dict[str, str] = {}  # other worksheets, and why
    layouts: tuple[str, ...] = ()
    columns: tuple[ColumnUse, ...] = ()
    ignored_rows: tuple[str, ...] = ()  # in words
    games: tuple[str, ...] = ()
    cells: str | None = None
    days: tuple[str, ...] = ()  # the first and the last
    guessed: tuple[str, ...] = ()  # of game, cells and encoding: those that nobody named
