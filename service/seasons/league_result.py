from msgspec import Struct


class LeagueResult(Struct, frozen=True):
    """What one match gave one player."""

    match: str
    played_on: str
    game: str
    seats: int
    place: int
    tied: int  # the sides that have that place, so 1 if it is not shared
    points: int | float
    counts: bool  # False if it is dropped, as not among the best
