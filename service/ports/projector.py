from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.events.projection.facts import Facts


class Projector(ABC):
    """Overwrites projections. It never touches the log, the players or what people wrote."""

    @abstractmethod
    def reset(self) -> None:
        """Empty the caches, and create any projection's table that has been dropped."""

    @abstractmethod
    def replace(self, match_id: str, facts: Facts, to_act: Sequence[int]) -> None:
        """Put these in place of all that has been projected from a match."""
