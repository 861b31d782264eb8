from abc import ABC, abstractmethod

from gurka.service.players.preferences import Preferences


class PreferenceStore(ABC):
    @abstractmethod
    def all(self) -> dict[str, Preferences]:
        """Of all who have set any, under each of their ids."""

    @abstractmethod
    def set(self, person: str, chosen: Preferences) -> None:
        """In place of those they had."""
