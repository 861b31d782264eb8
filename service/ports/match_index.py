from abc import ABC, abstractmethod
from collections.abc import Iterator

from gurka.service.ports.match_filter import MatchFilter
from gurka.service.ports.match_summary import MatchSummary


class MatchIndex(ABC):
    """Finds matches without reading their logs, so a damaged one cannot stop a listing."""

    @abstractmethod
    def ids(self, prefix: str = "") -> Iterator[str]:
        """The ids that start with `prefix`."""

    @abstractmethod
    def count(self, wanted: MatchFilter | None = None) -> int:
        """How many matches there are."""

    @abstractmethod
    def games(self, wanted: MatchFilter) -> list[str]:
        """The keys that those matches go under, in order."""

    @abstractmethod
    def summaries(
        self, wanted: MatchFilter, limit: int | None, oldest_first: bool = False
    ) -> Iterator[MatchSummary]:
        """Newest first, by the day played."""
