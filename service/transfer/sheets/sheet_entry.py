from msgspec import Struct

from gurka.service.transfer.sheets.cell import Cell


class SheetEntry(Struct, frozen=True):
    """A row under a score sheet's header. A day, match or game holds until another is written."""

    where: str
    kind: str  # round, total, result, stopped, or unnumbered among numbered rounds
    cells: list[Cell]  # one for each name in the header
    number: int | None = None
    leader: Cell | None = None
    day: str | None = None
    match: str = ""
    game: str = ""
    options: str = ""
    tags: tuple[str, ...] = ()
