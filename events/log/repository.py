from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence

from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record

# Type, schema version, data and move id: all that a fold needs of a record.
Brief = tuple[str, int, str, bytes | None]
ALL = 2**30
SHORT = 512  # events; a match with no more is folded whole, and its move ids kept in memory


class Repository(ABC):
    """An append-only log for each match. The head of an unknown match raises `NotFound`."""

    @abstractmethod
    def append(self, *commits: Commit) -> None:
        """Store all the commits or none, and return only once they are durable.

        Raises `VersionConflict` if a match does not end in its commit's expected version and hash.
        """

    @abstractmethod
    def unlock(self, match_id: str, secret: bytes) -> None:
        """Give a read-only copy its secret. A match that has one keeps it."""

    @abstractmethod
    def head(self, match_id: str) -> Head:
        """Where the log ends now. Every event up to there can be read from then on."""

    @abstractmethod
    def briefs(self, match_id: str, after: int, until: int) -> Sequence[Brief]:
        """The events after one version, up to and with another."""

    @abstractmethod
    def records(
        self, match_id: str, after: int = 0, until: int = ALL, types: Collection[str] = ()
    ) -> Sequence[Record]:
        """The same with every stored field, and only those of the `types`, if any are named."""

    @abstractmethod
    def whole(self, match_id: str) -> tuple[Head, Sequence[Record]]:
        """The head and every event, as of one moment."""

    @abstractmethod
    def moves(self, wanted: Collection[tuple[str, bytes]]) -> dict[tuple[str, bytes], Brief]:
        """The events that have these move ids, by match and id, however long the matches are."""

    @abstractmethod
    def checkpoint(self, match_id: str, until: int) -> tuple[Checkpoint, bytes] | None:
        """The last one up to a version, with the hash of its event. It may be damaged."""

    @abstractmethod
    def checkpoint_before(self, match_id: str, round: int) -> tuple[Checkpoint, bytes] | None:
        """Likewise the last one before a round."""

    @abstractmethod
    def checkpoints(self, match_id: str) -> Sequence[Checkpoint]:
        """All that a match has."""
