from abc import ABC, abstractmethod
from collections.abc import Collection

from gurka.service.players.preferences import Preferences


class Schedule(ABC):
    """What a server must see to, whether or not anyone is connected."""

    @abstractmethod
    def due(self, now: int) -> list[str]:
        """Matches in which a bot should have moved by now."""

    @abstractmethod
    def versions(self, match_ids: Collection[str]) -> dict[str, int]:
        """Where their logs end."""

    @abstractmethod
    def preferences(self) -> dict[str, Preferences]:
        """Of all who have set any, under each of their ids."""

    @abstractmethod
    def set_preferences(self, person: str, chosen: Preferences) -> None:
        """In place of those they had."""

    @abstractmethod
    def waiting(self) -> dict[str, int]:
        """Matches that wait for somebody with preferences, and their versions."""

    @abstractmethod
    def claim_notification(self, match_id: str, seat: int, turn_at: int) -> bool:
        """True only for the first caller to ask about this turn, on any server."""
