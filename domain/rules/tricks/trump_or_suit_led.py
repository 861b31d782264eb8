from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.orders.card_order import CardOrder
from gurka.domain.rules.tricks.trick_rule import TrickRule


class TrumpOrSuitLed(TrickRule):
    """The highest card of the suit led takes the trick or, if the game has trumps and any are
    played, the highest trump. The taker leads next.
    """

    def __init__(self, order: CardOrder) -> None:
        self._order = order

    def winner(self, cards: Sequence[Card], trump: str | None) -> int:
        best = 0
        for position in range(1, len(cards)):
            card = cards[position]
            if card.suit != cards[best].suit:
                best = position if card.suit == trump else best
            elif self._order.value(card) > self._order.value(cards[best]):
                best = position
        return best
