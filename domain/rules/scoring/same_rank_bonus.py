from collections.abc import Iterable

from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class SameRankBonus(ScoringRule):
    """Then anyone else who played the taker's rank in the last trick subtracts its value, but not
    below 0.
    """

    needs = Needs.LAST_CARDS

    def score(self, table: Table) -> Iterable[ScoreLine]:
        trick = table.tricks[-1]
        best, taker = trick.cards[trick.seats.index(trick.taker)], table.seat(trick.taker)
        # The value is whatever the taker was first charged, so a table of penalties holds here too.
        value = next((line.points for line in table.lines if line.side == taker.side), 0)
        for number, card in zip(trick.seats, trick.cards, strict=True):
            seat = table.seat(number)
            if seat.side != taker.side and card.rank == best.rank and not seat.out_in:
                yield ScoreLine(seat.side, -min(value, max(seat.points, 0)), "same-rank", (card,))
