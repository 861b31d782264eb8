from collections.abc import Iterable, Mapping

from gurka.domain.rules.parameters import Points
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sides import by_side
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class Contract(ScoringRule):
    def __init__(self, *, each: Points = 10, nil: Points = 100) -> None:
        self._each = each
        self._nil = nil

    def score(self, table: Table) -> Iterable[ScoreLine]:
        for side, seats in by_side(table).items():
            bid = sum(seat.bid or 0 for seat in seats)
            taken = sum(seat.tricks for seat in seats if seat.bid != 0)
            if bid:
                sign, reason = (1, "bid-made") if taken >= bid else (-1, "bid-missed")
                yield ScoreLine(side, sign * self._each * bid, reason, (bid, taken))
            nils = [seat.tricks for seat in seats if seat.bid == 0]
            for tricks in nils:
                sign, reason = (-1, "nil-missed") if tricks else (1, "nil-made")
                yield ScoreLine(side, sign * self._nil, reason, (tricks,))
            if bags := max(0, taken - bid) + sum(nils):
                yield ScoreLine(side, bags, "bags", (bags,), {"bags": bags})

    def counters(self) -> Mapping[str, int]:
        return {"bags": 0}

    def describe(self) -> str:
        return (
            f"A side that takes the sum of its bids scores {self._each} for each trick bid and 1 "
            f"for each extra trick, a bag; otherwise it loses {self._each} for each trick bid. "
            f"A bid of 0 is nil: it wins {self._nil}, or loses {self._nil} if it takes a trick, "
            "and its tricks are bags that do not help the partner."
        )
