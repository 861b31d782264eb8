from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record

# Type, schema version, data and move id: all that a fold needs of a record.
Brief = tuple[str, int, str, bytes | None]
ALL = 2**30


class Repository(ABC):
    """An append-only log for each match. Reading an unknown match raises `NotFound`."""

    @abstractmethod
    def append(self, *commits: Commit) -> None:
        """Store all the commits or none, and return only once they are durable.

        Raises `VersionConflict` if a match is not at its commit's expected version.
        """

    @abstractmethod
    def unlock(self, match_id: str, secret: bytes) -> None:
        """Give a read-only copy its secret. A match that has one keeps it."""

    @abstractmethod
    def load(self, match_id: str, after: int = 0, span: int = ALL) -> tuple[Head, Sequence[Brief]]:
        """The head, and the events in the `span` versions after `after`, as of one moment."""

    @abstractmethod
    def records(self, match_id: str, after: int = 0) -> tuple[Head, Sequence[Record]]:
        """Like `load`, with every stored field."""
