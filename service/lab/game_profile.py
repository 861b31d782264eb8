from msgspec import Struct

from gurka.service.lab.estimate import Estimate


class GameProfile(Struct, frozen=True):
    """How a game plays between bots."""

    game: str
    players: int
    rounds: Estimate  # in a match
    moves: Estimate
    forced: Estimate  # the share of moves with no choice
    seat_wins: list[Estimate]
    fair_share: float  # of wins, for a side
    skilled_wins: Estimate  # the share for a side of that bot, among random ones
