from typing import NamedTuple


class RoundRow(NamedTuple):
    """One seat's result in a round."""

    round: int
    seat: int
    points: int
    total: int
    tricks: int | None
    last_rank: int | None
