from abc import ABC, abstractmethod

from gurka.service.matches.store.loaded import Loaded


class TurnNotifier(ABC):
    @abstractmethod
    def notify(self, loaded: Loaded, seat: int, webhook: str) -> None:
        """See that the webhook is called once for this turn. It returns at once."""

    @abstractmethod
    def close(self) -> None:
        """Give up the calls that have not begun."""
