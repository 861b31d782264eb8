from collections.abc import Iterable, Sequence

from gurka.domain.rules.parameters import Points
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.possible import Possible
from gurka.domain.rules.scoring.round_shape import RoundShape
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sums import multiples
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class ExactBid(ScoringRule):
    needs = Needs.BIDS

    def __init__(self, *, points: Points = 10) -> None:
        self._points = points

    def score(self, table: Table) -> Iterable[ScoreLine]:
        for seat in table.seats:
            if seat.bid == seat.tricks:
                yield ScoreLine(seat.side, self._points, "exact-bid", (seat.tricks,))

    def possible_points(self, shape: RoundShape) -> Sequence[Possible] | None:
        seats = shape.seats_a_side
        return [
            Possible(multiples(self._points, seats), multiples(self._points, seats * shape.sides))
        ]

    def describe(self) -> str:
        return f"Taking exactly the tricks you bid scores {self._points}."
