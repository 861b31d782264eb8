from msgspec import Struct

Row = tuple[str | int | None, ...]


class Facts(Struct):
    """Projection rows for one match. `project.py` says what each column is.

    `match` and `seats` replace the stored rows when they are given; the others add to them.
    """

    match: Row | None = None
    redone: int | None = None  # the first of the stored rounds that a correction has undone
    seats: list[Row] = []
    rounds: list[Row] = []
    hands: list[Row] = []
    plays: list[Row] = []
