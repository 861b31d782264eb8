from abc import ABC, abstractmethod
from collections.abc import Iterator

from gurka.service.ports.match_filter import MatchFilter
from gurka.service.stats.finished import Finished


class Statistics(ABC):
    """Reads projections. Each list is sorted, and each row has a count after its keys."""

    @abstractmethod
    def finished(self, wanted: MatchFilter) -> Iterator[Finished]:
        """By the day played, then the time entered, then the id."""

    @abstractmethod
    def lengths(self, wanted: MatchFilter) -> list[tuple[int, int]]:
        """Rounds, and matches of that length."""

    @abstractmethod
    def seats(self, wanted: MatchFilter) -> list[tuple[int, int, int, int, int]]:
        """The size of the table, a seat, its matches, its wins, and the sum of its places."""

    @abstractmethod
    def last_cards(self, wanted: MatchFilter) -> list[tuple[int, int, int]]:
        """A rank's value, how often it was a last card, and the points of those rounds."""
