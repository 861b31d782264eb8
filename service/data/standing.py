from msgspec import Struct


class Standing(Struct, frozen=True):
    """One player's record in one game."""

    player: str
    game: str
    matches: int
    wins: int
    losses: int
    average_place: float
    rounds: int
    points_per_round: float
    tricks: int
