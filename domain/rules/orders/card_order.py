from abc import abstractmethod

from gurka.domain.cards.card import Card
from gurka.domain.cards.comparison import Comparison
from gurka.domain.rules.rule import Rule

_AT_LEAST = (Comparison.GREATER, Comparison.EQUAL)


class CardOrder(Rule):
    @abstractmethod
    def compare(self, card: Card, other: Card) -> Comparison:
        """How `card` stands to `other`. The order may be partial."""

    @abstractmethod
    def value(self, card: Card) -> int:
        """The card's rank as a number. A higher card has a higher value."""

    def at_least(self, card: Card, other: Card) -> bool:
        return self.compare(card, other) in _AT_LEAST
