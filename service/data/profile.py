from msgspec import Struct

from gurka.service.data.match_summary import MatchSummary
from gurka.service.data.milestone import Milestone
from gurka.service.data.standing import Standing


class Profile(Struct, frozen=True):
    """One player's page."""

    player: str
    games: list[Standing]
    history: dict[str, list[Milestone]]  # by game
    recent: list[MatchSummary]
