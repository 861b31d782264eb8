from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.rules.parameters import Rounds
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match
from gurka.domain.wording import counted


class RoundsWon(MatchEnd):
    def __init__(self, *, wins: Rounds) -> None:
        self._wins = wins

    def ending(self, match: Match) -> Ending | None:
        reached = any(seat.counter("wins") >= self._wins for seat in match.sides)
        return Ending("rounds-won", (self._wins,)) if reached else None

    def describe(self) -> str:
        return f"The match ends when a side has won {counted(self._wins, 'round')}."
