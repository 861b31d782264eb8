from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.service.analysis.kept_round import KeptRound


class Analyses(ABC):
    """A cache. If it is missing, damaged or read-only, nothing fails: it only holds less."""

    @abstractmethod
    def kept(
        self, match_id: str, seats: Sequence[int], rounds: range
    ) -> list[tuple[KeptRound, bytes]]:
        """Sound or not, each with the hash that its event has in the log."""

    @abstractmethod
    def keep(self, match_id: str, row: KeptRound) -> None:
        """In place of any for that round and seat."""
