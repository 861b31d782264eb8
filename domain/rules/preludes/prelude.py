from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.rules.rule import Rule
from gurka.domain.state.turn import Turn
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class Prelude(Rule):
    """Decisions that come before the first trick. A game's preludes run one after another."""

    @abstractmethod
    def turn(self, table: Table) -> Turn | None:
        """Who owes which decision, or None when this prelude is over."""

    @abstractmethod
    def options(self, table: Table, seat: Seat) -> Sequence[str | int]:
        """The bids, suits or cards that the seat may choose from."""

    def explain(self, table: Table, seat: Seat) -> str:
        """What to do instead, after a choice that is not among the options."""
        return self.describe()
