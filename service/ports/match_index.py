from abc import ABC, abstractmethod
from collections.abc import Iterator

from gurka.service.ports.match_count import MatchCount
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

    @abstractmethod
    def page(
        self, wanted: MatchFilter, size: int, start: str | None, oldest_first: bool
    ) -> tuple[MatchCount, list[MatchSummary]]:
        """How many there are, and the first few past the sort key `start`, as of one moment."""

    @abstractmethod
    def sort_key(self, match_id: str, viewer: str | None) -> str | None:
        """None if there is no such match that the viewer may see."""

    @abstractmethod
    def results(self, wanted: MatchFilter) -> list[tuple[str, int, int]]:
        """Oldest first: each sort key, with the first player's place and whether they lost."""

    @abstractmethod
    def last_played(self, involving: str | None = None) -> str | None:
        """The id of the one with the latest event, other than being voided or restored."""
