from collections.abc import Callable

from gurka.domain.cards.card import Card
from gurka.domain.rules.tricks.hand_rule import HandRule

Takes = Callable[[tuple[Card, ...], Card, str | None, tuple[str, ...]], object]


class HandFunction(HandRule):
    def __init__(self, function: Takes, words: str) -> None:
        self._function = function
        self._words = words

    def takes(
        self, cards: tuple[Card, ...], card: Card, trump: str | None, ranks: tuple[str, ...]
    ) -> bool:
        return bool(self._function(cards, card, trump, ranks))

    def describe(self) -> str:
        return self._words
