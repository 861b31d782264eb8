from abc import ABC, abstractmethod

from gurka.service.insights.measure import Measure
from gurka.service.insights.split import Split
from gurka.service.insights.total import Total
from gurka.service.ports.match_filter import MatchFilter

# A game, and then a player's id or bot:KIND, a month or year, a number, a suit or None.
Group = tuple[str, str | int | None]


class SumReader(ABC):
    """Adds up the samples of the filter's first player or, without one, of everyone.

    Everyone leaves bots out unless they are asked for. Ids are as in the log, so not yet merged.
    """

    @abstractmethod
    def is_filled(self) -> bool:
        """False for an older database that could not be upgraded."""

    @abstractmethod
    def split(
        self, wanted: MatchFilter, measure: Measure, by: Split, bots: bool
    ) -> dict[Group, Total]:
        """A scoring line's samples are the rounds whose lines are known, with one or without."""

    @abstractmethod
    def by_measure(self, wanted: MatchFilter, everyone: bool) -> dict[tuple[str, str], Total]:
        """By game and stored key. A line's samples are only the rounds that had one.

        With `everyone`, or with no player, it is of all the seats in the matches.
        """

    @abstractmethod
    def latest_measures(self, wanted: MatchFilter, matches: int) -> set[str]:
        """The stored keys that the latest matches have."""
