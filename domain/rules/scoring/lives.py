from collections.abc import Iterable, Mapping

from gurka.domain.rules.parameters import Target
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sides import by_side
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table
from gurka.domain.wording import counted


class Lives(ScoringRule):
    needs = Needs.POINTS

    def __init__(self, *, limit: Target, lives: Target = 2) -> None:
        self._limit = limit
        self._lives = lives

    def score(self, table: Table) -> Iterable[ScoreLine]:
        sides = [seats[0] for seats in by_side(table).values()]
        re_entry = max((seat.points for seat in sides if seat.points < self._limit), default=0)
        for seat in sides:
            if seat.points < self._limit:
                continue
            if seat.counter("lives") > 1:
                figures = (seat.points, re_entry)
                yield ScoreLine(
                    seat.side, re_entry - seat.points, "re-entry", figures, {"lives": -1}
                )
            else:
                yield ScoreLine(seat.side, 0, "out", (seat.points,), {"lives": -1}, out=True)

    def counters(self) -> Mapping[str, int]:
        return {"lives": self._lives}

    def describe(self) -> str:
        return (
            f"Everyone has {counted(self._lives, 'life', 'lives')}. At {self._limit} or more you "
            "lose one, and re-enter at the highest total of the others, or drop out with your last."
        )
