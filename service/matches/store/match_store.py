from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager

from gurka.events.log.chain import Entry
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.service.matches.store.committed import Committed
from gurka.service.matches.store.loaded import Loaded

Decider = Callable[[Loaded], Sequence[Entry]]
Work = tuple[str, Decider, bytes | None]  # a match, its decision, and any move id


class MatchStore(ABC):
    """Loads, caches and commits matches. Use cases write their logs only through it."""

    @abstractmethod
    def load(self, match_id: str) -> Loaded:
        """The match as it is stored now. Raises `NotFound` or `DamagedMatch`."""

    @abstractmethod
    def continues(self, earlier: Loaded, head: Head) -> bool:
        """False if the log no longer has that version of the match, as after a restore."""

    @abstractmethod
    def has_move(self, loaded: Loaded, move_id: bytes) -> bool:
        """Whether a move with this id is stored."""

    @abstractmethod
    def commit(self, loaded: Loaded, decide: Decider, move_id: bytes | None = None) -> Committed:
        """Store what is decided on a match that was just loaded, if anything is.

        If somebody else appended first, `decide` is asked again with what they left.
        The match that it is given has `move_id` among its `moves`, if that has ever been stored.
        """

    @abstractmethod
    def commit_group(self, work: Sequence[Work]) -> list[Committed | Exception]:
        """Like `commit` for each match, but in one transaction as far as it can be."""

    @abstractmethod
    def append(self, *commits: Commit) -> None:
        """Store commits that are prepared already: all, or none with a `VersionConflict`."""

    @abstractmethod
    def unlock(self, match_id: str, secret: bytes) -> None:
        """Give a read-only copy its secret."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[object]:
        """All that any store writes within lands at once, or is forgotten by the cache too."""

    @abstractmethod
    def is_cached(self, match_id: str) -> bool:
        """If so, the match is known to exist."""

    @abstractmethod
    def clear_cache(self) -> None:
        """The next load of each match starts from its log."""
