from typing import NamedTuple


class PlayRow(NamedTuple):
    """One card as it was played."""

    round: int
    trick: int
    position: int
    seat: int
    card: str
    rank: int
    forced: int
    won: int
    number: int  # these three are as in `MoveRow`
    made_by: str | None
    millis: int
