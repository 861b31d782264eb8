from abc import abstractmethod

from gurka.domain.cards.card import Card
from gurka.domain.rules.rule import Rule


class HandRule(Rule):
    @abstractmethod
    def takes(
        self, cards: tuple[Card, ...], card: Card, trump: str | None, ranks: tuple[str, ...]
    ) -> bool:
        """Whether `card` takes a trick of `cards`, as far as this rule is concerned."""
