from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.rules.rule import Rule


class Seating(Rule):
    @abstractmethod
    def counts(self) -> Sequence[int]:
        """The numbers of players that the game takes, in rising order."""

    @abstractmethod
    def sides(self, seats: int) -> tuple[int, ...]:
        """Each seat's side. Sides are numbered from 0, without gaps."""
