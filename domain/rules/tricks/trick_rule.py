from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.rule import Rule


class TrickRule(Rule):
    suited = True  # whether suits matter; if not, hands sort by rank and a bare rank names a card

    @abstractmethod
    def winner(self, cards: Sequence[Card], trump: str | None) -> int | None:
        """The position of the card that takes the trick, or would if it ended here."""
