from abc import abstractmethod

from gurka.domain.rules.rule import Rule
from gurka.domain.table.table import Table


class RoundEnd(Rule):
    @abstractmethod
    def is_over(self, table: Table) -> bool:
        """Asked between tricks, after any draws. A round also ends when every hand is empty."""
