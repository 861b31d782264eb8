from abc import ABC, abstractmethod
from collections.abc import Collection

from gurka.service.data.player import Player


class Roster(ABC):
    """The players. Names live here and never in the log."""

    @abstractmethod
    def find(self, name: str) -> Player | None:
        """The player with this name, in any of its spellings."""

    @abstractmethod
    def enrol(self, player: Player) -> Player:
        """Add the player, unless the name has an owner. Returns the name's owner either way."""

    @abstractmethod
    def names(self, ids: Collection[str]) -> dict[str, str]:
        """Display names by id."""
