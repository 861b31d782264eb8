from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.tricks.trick_rule import TrickRule


class LastHighest(TrickRule):
    """The highest card takes the trick, whatever its suit; of equal cards, the last played.
    The taker leads next.
    """

    suited = False

    def __init__(self, order: CardOrder) -> None:
        self._order = order

    def winner(self, cards: Sequence[Card], trump: str | None) -> int:
        best = 0
        for position in range(1, len(cards)):
            if self._order.at_least(cards[position], cards[best]):
                best = position
        return best
