from typing import NamedTuple


class HandRow(NamedTuple):
    """One card as it was dealt."""

    round: int
    seat: int
    position: int
    card: str
    rank: int
    kept: int
