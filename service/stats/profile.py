from msgspec import Struct

from gurka.service.ports.match_summary import MatchSummary
from gurka.service.stats.milestone import Milestone
from gurka.service.stats.standing import Standing


class Profile(Struct, frozen=True):
    """One player's page."""

    player: str
    games: list[Standing]
    history: dict[str, list[Milestone]]  # by game
    recent: list[MatchSummary]
