from collections.abc import Iterable

from gurka.domain.rules.parameters import Target
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sides import by_side
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class OutAtLimit(ScoringRule):
    needs = Needs.POINTS

    def __init__(self, *, limit: Target) -> None:
        self._limit = limit

    def score(self, table: Table) -> Iterable[ScoreLine]:
        for side, seats in by_side(table).items():
            if seats[0].points >= self._limit:
                yield ScoreLine(side, 0, "out", (seats[0].points,), out=True)

    def describe(self) -> str:
        return f"At {self._limit} or more you are out."
