from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.commit import Commit
from gurka.events.projection.facts import Facts


class Projector(ABC):
    """Overwrites projections and seals. It never touches the log or the players."""

    @abstractmethod
    def reset(self) -> None:
        """Empty the caches, drop rows of no match, and remake any lost table or changed view."""

    @abstractmethod
    def replace(self, commit: Commit) -> None:
        """From a match's whole log. Raises `VersionConflict` if that has grown since."""

    @abstractmethod
    def seal_everything(self) -> None:
        """Take the matches, tags, players and recorded changes as they now are for true."""

    @abstractmethod
    def replace_facts(self, match_id: str, facts: Facts) -> None:
        """Only those rows, for a match that nobody else can be adding to."""

    @abstractmethod
    def lengths(self) -> dict[str, int]:
        """Each match's number of events, in the order in which they are stored."""

    @abstractmethod
    def add_checkpoints(self, match_id: str, new: Sequence[Checkpoint]) -> None:
        """In order, and in place of any that the match has from the first of them on."""
