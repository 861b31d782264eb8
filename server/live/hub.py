from abc import ABC, abstractmethod
from collections.abc import Mapping

from gurka.server.live.listener import Listener
from gurka.service.matches.store.committed import Committed
from gurka.service.matches.store.loaded import Loaded


class Hub(ABC):
    """Who is listening to which match. It lives on the event loop, and never waits for anyone."""

    @abstractmethod
    def join(self, listener: Listener, loaded: Loaded) -> None:
        """Raises `Refused` if there are too many."""

    @abstractmethod
    def leave(self, listener: Listener) -> None:
        """It gets nothing more."""

    @abstractmethod
    def publish(self, committed: Committed) -> None:
        """Queue it for its match's listeners, and drop any whose queue is full."""

    @abstractmethod
    def start_over(self, match_id: str) -> None:
        """Drop its listeners, since what they were told is no longer in its log."""

    @abstractmethod
    def told(self) -> Mapping[str, Loaded]:
        """The newest published state of each match that has listeners."""

    @abstractmethod
    def listeners(self, match_id: str | None = None) -> list[Listener]:
        """Of one match, or of all."""
