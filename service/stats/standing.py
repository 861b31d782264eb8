from msgspec import Struct


class Standing(Struct, frozen=True):
    """One player's record in one game."""

    rank: int  # on that game's leaderboard
    player: str
    game: str
    matches: int
    wins: int
    losses: int
    average_place: float
    rounds: int
    points_per_round: float | None
    tricks: int
    streak: int  # wins in a row or, below zero, losses
    best_streak: int
    worst_streak: int
    rating: float | None
    uncertainty: float | None
    rated_matches: int
    provisional: bool
    cautious_rating: float | None  # the rating less its uncertainty; the rank goes by it
