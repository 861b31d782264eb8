from abc import ABC, abstractmethod
from collections.abc import Mapping

from gurka.service.matches.store.loaded import Loaded
from gurka.service.players.preferences import Preferences


class AutoMover(ABC):
    """Makes the moves of bots, stand-ins and deadlines, and nudges those who are waited for."""

    @abstractmethod
    def on_change(self, loaded: Loaded) -> None:
        """Begin whatever this state calls for. It returns at once."""

    @abstractmethod
    async def on_overdue(self, match_id: str) -> None:
        """Attend to a match that is overdue, unless that is in hand."""

    @abstractmethod
    def set_preferences(self, preferences: Mapping[str, Preferences]) -> None:
        """Everyone's preferences, by player id."""

    @abstractmethod
    def close(self) -> None:
        """Stop. What is left undone is found again at the next start."""
