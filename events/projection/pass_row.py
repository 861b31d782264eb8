from typing import NamedTuple


class PassRow(NamedTuple):
    """One card that was passed."""

    round: int
    seat: int
    position: int
    card: str
    to_seat: int
