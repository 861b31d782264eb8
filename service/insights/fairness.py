from msgspec import Struct


class Fairness(Struct, frozen=True):
    """One way to compare a player's cards in a game with what a fair shuffle gives."""

    game: str
    player: str
    measure: str
    title: str
    hands: int
    got: float  # an average rank, or a number of cards
    fair: float
    low: float | None  # a fair shuffle gives from this
    high: float | None  # to this, 19 times in 20. Too few hands have neither.
    chance: float | None  # that it gives something at least as far from `fair`
    verdict: str
