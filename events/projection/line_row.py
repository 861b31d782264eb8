from typing import NamedTuple


class LineRow(NamedTuple):
    """One scoring line."""

    round: int
    number: int
    side: int
    rule: str
    reason: str
    points: int
