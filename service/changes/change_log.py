from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

from gurka.service.changes.book_change import BookChange


class ChangeLog(ABC):
    """Who changed what, and when. A database of an older format reads as having no entries."""

    @abstractmethod
    def add(self, change: BookChange) -> None:
        """Within the transaction that makes the change."""

    @abstractmethod
    def entries(self, viewer: str | None = None) -> Iterator[BookChange]:
        """Oldest first. With a `viewer`, none about a match that this person may not see."""

    @abstractmethod
    def of_kind(self, kind: str) -> list[BookChange]:
        """Oldest first, without reading the others."""

    @abstractmethod
    def reword(self, reworded: Callable[[BookChange], BookChange]) -> None:
        """Replace each entry's `author`, `old` and `new`."""
