from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.cards.comparison import Comparison
from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.tricks.trick_rule import TrickRule


class FirstHighest(TrickRule):
    """The highest card takes the trick, whatever its suit; of equal cards, the first played.
    The taker leads next.
    """

    suited = False

    def __init__(self, order: CardOrder) -> None:
        self._order = order

    def winner(self, cards: Sequence[Card], trump: str | None) -> int:
        best = 0
        for position in range(1, len(cards)):
            if self._order.compare(cards[position], cards[best]) is Comparison.GREATER:
                best = position
        return best
