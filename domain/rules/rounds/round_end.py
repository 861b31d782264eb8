from abc import abstractmethod

from gurka.domain.rules.rule import Rule
from gurka.domain.table.table import Table


class RoundEnd(Rule):
    cards_at_end: int | None = None  # how many a full hand is played down to, if that is fixed

    @abstractmethod
    def is_over(self, table: Table) -> bool:
        """Asked between tricks, after any draws. A round also ends when every hand is empty."""
