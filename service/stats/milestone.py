from msgspec import Struct


class Milestone(Struct, frozen=True):
    """Where a player stood after one match."""

    day: str
    matches: int
    wins: int
    losses: int
    rating: float | None
    uncertainty: float | None
