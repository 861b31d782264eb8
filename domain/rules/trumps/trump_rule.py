from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.cards.card import Card
from gurka.domain.rules.rule import Rule
from gurka.domain.state.trump import Trump


class TrumpRule(Rule):
    @abstractmethod
    def turn(
        self, hands: Sequence[Sequence[Card]], rest: Sequence[Card], leader: int
    ) -> Trump | None:
        """The trump that this deal sets. `rest` is what was not dealt, in drawing order."""
