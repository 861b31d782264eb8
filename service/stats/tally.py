from msgspec import Struct


class Tally(Struct, frozen=True, gc=False):
    """One player's running figures in one game."""

    matches: int = 0
    wins: int = 0
    losses: int = 0
    places: int = 0  # summed
    rounds: int = 0
    points: int = 0  # in those rounds
    tricks: int = 0
    streak: int = 0  # wins in a row or, below zero, losses
    best_streak: int = 0
    worst_streak: int = 0
    rated: int = 0  # matches that the rating comes from
    mu: float = 25.0
    sigma: float = 25 / 3
