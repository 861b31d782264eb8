from abc import ABC, abstractmethod
from collections.abc import Collection

from gurka.service.players.member import Member
from gurka.service.players.player import Player


class Roster(ABC):
    """The players. Names live here and never in the log."""

    @abstractmethod
    def find(self, name: str) -> Player | None:
        """The player with this name, in any of its spellings."""

    @abstractmethod
    def enrol(self, player: Player) -> Player:
        """Add the player, unless the name has an owner. Returns the name's owner either way."""

    @abstractmethod
    def people(self, ids: Collection[str]) -> dict[str, Player]:
        """Who is behind each id that is known. A merged id gives the player it was merged into."""

    @abstractmethod
    def members(self) -> list[Member]:
        """Everyone, by name, but for those who were removed and still have no matches."""

    @abstractmethod
    def alias(self, other_id: str, person: str) -> None:
        """Learn that an id from another database is this person."""

    @abstractmethod
    def rename(self, person: str, name: str, only: bool = False) -> None:
        """With `only`, the names of those who were merged into the person are dropped too."""

    @abstractmethod
    def merge(self, gone: str, kept: str) -> None:
        """From now on, the first one's id, name and tokens lead to the second."""

    @abstractmethod
    def holds_token(self, player_id: str) -> bool:
        """Whether the person behind an id can sign in."""

    @abstractmethod
    def erase(self) -> bool:
        """Outside a transaction: wipe replaced names from the files. False if some may be left."""
