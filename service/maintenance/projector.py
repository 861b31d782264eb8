from abc import ABC, abstractmethod

from gurka.events.log.commit import Commit


class Projector(ABC):
    """Overwrites projections. It never touches the log, the players or what people wrote."""

    @abstractmethod
    def reset(self) -> None:
        """Empty the caches, and create any projection's table that has been dropped."""

    @abstractmethod
    def replace(self, commit: Commit) -> None:
        """From a match's whole log. Raises `VersionConflict` if that has grown since."""
