from collections.abc import Iterable, Sequence

from gurka.domain.rules.parameters import Points
from gurka.domain.rules.scoring.possible import Possible
from gurka.domain.rules.scoring.round_shape import RoundShape
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class LastTrickPoints(ScoringRule):
    def __init__(self, *, points: Points = 1) -> None:
        self._points = points

    def score(self, table: Table) -> Iterable[ScoreLine]:
        yield ScoreLine(table.seat(table.tricks[-1].taker).side, self._points, "last-trick")

    def possible_points(self, shape: RoundShape) -> Sequence[Possible] | None:
        return [Possible({0}, {self._points}, one={self._points})]

    def describe(self) -> str:
        return f"The last trick scores {self._points}."
