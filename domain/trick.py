from collections.abc import Iterator
from functools import cached_property

from gurka.domain.cards.card import Card
from gurka.domain.rules.tricks.trick_rule import TrickRule
from gurka.domain.table.readable_trick import ReadableTrick


class Trick(ReadableTrick):
    """The cards played to a trick. Which of them is winning is the trick rule's business."""

    def __init__(self, rule: TrickRule, cards: tuple[Card, ...], trump: str | None) -> None:
        self._rule = rule
        self._cards = cards
        self._trump = trump

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __contains__(self, card: object) -> bool:
        return card in self._cards

    @property
    def cards(self) -> tuple[Card, ...]:
        return self._cards

    @property
    def suit(self) -> str | None:
        return self._cards[0].suit if self._cards else None

    @cached_property
    def best(self) -> Card | None:
        position = self._rule.winner(self._cards, self._trump) if self._cards else None
        return None if position is None else self._cards[position]
