from collections.abc import Iterable, Mapping

from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sides import by_side, round_points
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class RoundWon(ScoringRule):
    """The side with the most points in a round wins it. A tie is a draw."""

    needs = Needs.POINTS

    def score(self, table: Table) -> Iterable[ScoreLine]:
        points = {side: round_points(table, side) for side in by_side(table)}
        best = [side for side in points if points[side] == max(points.values())]
        for side in best:
            if len(best) == 1:
                yield ScoreLine(side, 0, "round-won", (points[side],), {"wins": 1})
            else:
                yield ScoreLine(side, 0, "round-drawn", (points[side],))

    def counters(self) -> Mapping[str, int]:
        return {"wins": 0}
