from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.rules.rule import Rule


class Dealing(Rule):
    draws = 0  # cards each seat draws after a trick; if any, the undealt cards form a stock

    @abstractmethod
    def hand_sizes(self, number: int, seats: int) -> Sequence[range]:
        """For each seat, the sizes its hand may have in round `number`. Chance picks one."""

    def cycle(self, seats: int) -> int:
        """After how many rounds the sizes repeat."""
        return 1
