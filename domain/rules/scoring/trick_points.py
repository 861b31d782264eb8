from collections.abc import Iterable, Sequence

from gurka.domain.rules.parameters import CardCount, Points
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.possible import Possible
from gurka.domain.rules.scoring.round_shape import RoundShape
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sides import by_side
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class TrickPoints(ScoringRule):
    needs = Needs.TRICKS

    def __init__(self, *, each: Points = 1, above: CardCount = 0) -> None:
        self._each = each
        self._above = above

    def score(self, table: Table) -> Iterable[ScoreLine]:
        for side, seats in by_side(table).items():
            tricks = sum(seat.tricks for seat in seats)
            points = self._each * max(0, tricks - self._above)
            if self._above and points:
                yield ScoreLine(side, points, "tricks-above", (tricks, self._above))
            else:
                yield ScoreLine(side, points, "tricks", (tricks,))

    def possible_points(self, shape: RoundShape) -> Sequence[Possible] | None:
        if (tricks := shape.tricks) is None:
            return None
        points = [self._each * max(0, taken - self._above) for taken in range(tricks + 1)]
        total = None if self._above else {points[tricks]}
        return [
            Possible(points[: min(most, tricks - most) + 1], total, one={points[most]})
            for most in range(tricks + 1)
            if most * shape.sides >= tricks
        ]

    def describe(self) -> str:
        return f"Each trick{f' above {self._above}' if self._above else ''} scores {self._each}."
