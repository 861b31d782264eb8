from abc import ABC, abstractmethod
from collections.abc import Iterable

from gurka.service.transfer.past_import import PastImport


class Imports(ABC):
    """What each import did."""

    @abstractmethod
    def add(self, import_id: str, at: int, added: Iterable[str], voided: Iterable[str]) -> None:
        """With the matches that it stored, and those that they replaced."""

    @abstractmethod
    def past(self, host: str | None = None) -> list[PastImport]:
        """Newest first. With a `host`, only those that this person made over the network."""

    @abstractmethod
    def matches(self, import_id: str) -> tuple[list[str], list[str]]:
        """Those that it added, and those that it voided."""

    @abstractmethod
    def built_on(self, import_id: str) -> str | None:
        """A later import that still stands, and has replaced one of this one's matches."""

    @abstractmethod
    def mark_undone(self, import_id: str) -> None:
        """Its files can then be imported afresh."""

    @abstractmethod
    def is_undone(self, match_id: str) -> bool:
        """Whether every import that added the match has been undone."""
