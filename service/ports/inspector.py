from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager

from gurka.events.projection.facts import Facts
from gurka.service.audit.broken_seal import BrokenSeal
from gurka.service.audit.receipts.match_mark import MatchMark
from gurka.service.audit.receipts.player_mark import PlayerMark
from gurka.service.audit.stored_figures import StoredFigures
from gurka.service.audit.table_rows import TableRows
from gurka.service.stats.tally import Tally
from gurka.service.stats.tally_cache import Owner


class Inspector(ABC):
    """Reads what is kept beside the log just as it is stored, so any value may be nonsense."""

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[object]:
        """All that any store reads within is as of one moment."""

    @abstractmethod
    def missing_tables(self) -> list[str]:
        """Of those that audit compares, and that the database's format should have."""

    @abstractmethod
    def changed_views(self) -> list[str]:
        """The SQL views that are missing, or defined otherwise than Gurka defines them."""

    @abstractmethod
    def strays(self) -> dict[str, int]:
        """For each table that has any, how many matches it has rows of that have no head."""

    @abstractmethod
    def figures(self, match_id: str) -> StoredFigures:
        """A table that is missing counts as empty."""

    @abstractmethod
    def rows_for(self, match_id: str, facts: Facts, began: int) -> Mapping[str, TableRows]:
        """What each projection should hold, given a whole log's facts and its first time."""

    @abstractmethod
    def has_seals(self) -> bool:
        """False in a database of an older format."""

    @abstractmethod
    def broken_seals(self) -> Iterator[BrokenSeal]:
        """Of every match, player and recorded change."""

    @abstractmethod
    def stale_from(self) -> str | None:
        """The sort key from which the tallies will be worked out again before they are shown."""

    @abstractmethod
    def tallies(self, before: str | None) -> Iterator[tuple[str, Owner, Tally]]:
        """By sort key, and then owner."""

    @abstractmethod
    def tally_owners(self) -> set[Owner]:
        """Those whose tallies the leaderboard looks up."""

    @abstractmethod
    def match_marks(self, viewer: str | None = None) -> Iterator[MatchMark]:
        """By id. With a `viewer`, only of the matches that this person may see."""

    @abstractmethod
    def player_marks(self) -> list[PlayerMark]:
        """Of every id, merged ones too."""
