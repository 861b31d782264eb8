from typing import Any

from msgspec import Struct


class GameReport(Struct, frozen=True):
    """How one game goes."""

    game: str
    matches: int
    average_rounds: float | None
    lengths: list[dict[str, Any]]  # rounds, matches
    seats: list[dict[str, Any]]  # players, seat, matches, wins, share, margin, average_place
    last_cards: list[dict[str, Any]]  # rank, times, share, average_points
