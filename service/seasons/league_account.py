from msgspec import Struct

from gurka.service.seasons.league_result import LeagueResult
from gurka.service.seasons.league_row import LeagueRow


class LeagueAccount(Struct, frozen=True):
    """How one player's points add up."""

    player: str
    words: str  # the scheme
    row: LeagueRow | None  # None if they have no result
    sum: str  # in words
    results: list[LeagueResult]  # oldest first
