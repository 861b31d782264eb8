from collections.abc import Iterable

from gurka.domain.rules.parameters import Points
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class ExactBid(ScoringRule):
    def __init__(self, *, points: Points = 10) -> None:
        self._points = points

    def score(self, table: Table) -> Iterable[ScoreLine]:
        for seat in table.seats:
            if seat.bid == seat.tricks:
                yield ScoreLine(seat.side, self._points, "exact-bid", (seat.tricks,))

    def describe(self) -> str:
        return f"Taking exactly the tricks you bid scores {self._points}."
