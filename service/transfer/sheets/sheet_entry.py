from msgspec import Struct

from gurka.service.transfer.sheets.cell import Cell


class SheetEntry(Struct, frozen=True):
    """A row under a score sheet's header. A day, match or game holds until another is written."""

    where: str
    kind: str  # round, total, result, placed, stopped, or unnumbered among numbered rounds
    cells: list[Cell]  # one for each name in the header
    number: int | None = None
    leader: Cell | None = None
    day: str | None = None
    match: str = ""
    game: str = ""
    options: str = ""
    tags: tuple[str, ...] = ()
    period: str = ""  # such as a week, which parts matches as a day does
    winner: str = ""  # who the sheet says won
    labelled: bool = False  # something stands in its Round column

    @property
    def about(self) -> tuple[str | None, ...]:
        """What the rows of one match have in common."""
        return self.day, self.period, self.match, self.game
