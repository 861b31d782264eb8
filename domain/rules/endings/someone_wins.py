from collections.abc import Sequence

from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.rules.places.win_condition import WinCondition, winning_sides
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match


class SomeoneWins(MatchEnd):
    """Rounds go on until somebody has won."""

    def __init__(self, wins: Sequence[WinCondition]) -> None:
        self._wins = wins

    def ending(self, match: Match) -> Ending | None:
        return Ending("won") if winning_sides(match, self._wins) else None
