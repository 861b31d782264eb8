from collections.abc import Iterable, Sequence

from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.possible import Possible
from gurka.domain.rules.scoring.round_shape import RoundShape
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.rules.scoring.sums import plus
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

    def possible_after(
        self, earlier: Sequence[Possible], shape: RoundShape
    ) -> Sequence[Possible] | None:
        ways = []
        for way in earlier:
            # Only after a plain penalty is it known what the taker was charged.
            charged = max(way.one or (-1,))
            if charged < 0 or set(way.one or ()) != {charged} or set(way.each) - {0, charged}:
                return None
            most_back = charged * shape.seats_a_side
            each = plus(way.each, range(-most_back, 1))
            if each is None:
                return None
            ways.append(Possible(each, one=way.one, floor=0))
        return ways
