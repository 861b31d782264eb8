from typing import NamedTuple


class DealRow(NamedTuple):
    """What a round had in common for all its seats."""

    round: int
    leader: int | None  # not known with real cards
    trump: str | None
