from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.rules.rule import Rule
from gurka.domain.table.match import Match
from gurka.domain.table.seat import Seat


class WinCondition(Rule):
    @abstractmethod
    def is_met(self, match: Match, seat: Seat) -> bool:
        """Whether the seat has won, as far as this condition is concerned."""


def winning_sides(match: Match, wins: Sequence[WinCondition]) -> set[int]:
    """The sides with a seat that meets every condition."""
    return {seat.side for seat in match.seats if all(win.is_met(match, seat) for win in wins)}
