from abc import abstractmethod

from gurka.domain.cards.card import Card
from gurka.domain.rules.rule import Rule
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class PlayingRule(Rule):
    @abstractmethod
    def allows(self, table: Table, seat: Seat, card: Card) -> bool:
        """Whether the seat may play this card from its hand. All playing rules must agree."""

    def explain(self, table: Table, seat: Seat, card: Card) -> str:
        """What to play instead of a card that this rule refused."""
        return self.describe()

    def to_beat(self, table: Table) -> Card | None:
        """The card to show as the one to beat, where that is not the trick's best."""
        return None
