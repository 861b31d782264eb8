from collections.abc import Sequence

from gurka.domain.rules.places.ranking import Ranking
from gurka.domain.rules.places.win_condition import WinCondition, winning_sides
from gurka.domain.table.match import Match


class ByWinConditions(Ranking):
    """Everyone who meets every win condition wins, and that may be nobody."""

    def __init__(self, wins: Sequence[WinCondition]) -> None:
        self._wins = wins

    def places(self, match: Match) -> tuple[int, ...]:
        winners = winning_sides(match, self._wins)
        return tuple(1 if seat.side in winners else 2 for seat in match.sides)
