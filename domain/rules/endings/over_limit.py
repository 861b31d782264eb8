from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.rules.parameters import Limit
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match


class OverLimit(MatchEnd):
    def __init__(self, *, limit: Limit) -> None:
        self._limit = limit

    def ending(self, match: Match) -> Ending | None:
        over = tuple(seat.side for seat in match.sides if seat.points > self._limit)
        return Ending("over-limit", (self._limit,), over) if over else None

    def describe(self) -> str:
        return f"The match ends when a total is over {self._limit}, and everyone over it loses."
