from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

Progress = Callable[[int], None]


class Backups(ABC):
    """Copies of the whole database as of one moment."""

    @abstractmethod
    def save(self, path: Path, progress: Progress) -> None:
        """To a new SQLite file, which appears only when it is whole."""

    @abstractmethod
    def copy_to(self, target: str, progress: Progress) -> dict[str, int]:
        """To an empty database, in one transaction. Returns each table's number of rows."""

    @abstractmethod
    def kept(self) -> list[str]:
        """Where the copies are that were made before an upgrade or a restore."""
