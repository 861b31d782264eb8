from abc import abstractmethod
from collections.abc import Collection

from gurka.domain.cards.card import Card


class ReadableHand(Collection[Card]):
    """The cards a seat holds. It supports `len`, `in` and iteration."""

    @abstractmethod
    def is_lowest(self, card: Card) -> bool:
        """Whether no card in the hand is lower. Several incomparable cards can all be lowest."""

    @abstractmethod
    def lowest(self) -> tuple[Card, ...]:
        """Every lowest card. Empty only if the hand is."""

    @abstractmethod
    def can_match(self, card: Card) -> bool:
        """Whether the hand holds a card at least as high as `card`."""

    @abstractmethod
    def has_suit(self, suit: str | None) -> bool:
        """Whether the hand holds a card of `suit`."""
