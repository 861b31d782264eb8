from collections.abc import Iterable, Sequence

from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.rules.scoring.possible import Possible
from gurka.domain.rules.scoring.round_shape import RoundShape
from gurka.domain.rules.scoring.scoring_rule import ScoringRule
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class AboveLowestCard(ScoringRule):
    """Everyone left with a lowest card wins the round and scores 0. The others score how far
    their card is above it.
    """

    needs = Needs.LAST_CARDS

    def __init__(self, order: CardOrder) -> None:
        self._order = order

    def score(self, table: Table) -> Iterable[ScoreLine]:
        order = self._order
        left = [(seat.side, card) for seat in table.seats for card in seat.hand]
        for side, card in left:
            # Under a partial order, a card is measured only against those it is above.
            lowest = min((low for _, low in left if order.at_least(card, low)), key=order.value)
            if points := order.value(card) - order.value(lowest):
                yield ScoreLine(side, points, "above", (card, lowest))
            else:
                yield ScoreLine(side, 0, "lowest", (card,))

    def possible_points(self, shape: RoundShape) -> Sequence[Possible] | None:
        if shape.kept != 1 or shape.seats_a_side != 1:
            return None
        values = {self._order.value(card) for card in shape.deck}
        return [Possible({high - low for high in values for low in values if high >= low}, one={0})]
