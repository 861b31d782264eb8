from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from typing import TypeVar

from gurka.service.matches.moves import Decide
from gurka.service.matches.store.committed import Committed
from gurka.service.services import Services

T = TypeVar("T")


class Writer(ABC):
    """The thread that writes. Nothing that it hands back is short of durable."""

    @abstractmethod
    def start(self, landed: Callable[[Committed], None]) -> None:
        """`landed` is called on the event loop, in order, before each commit's caller resumes."""

    @abstractmethod
    def commit(
        self,
        match_id: str,
        decide: Decide,
        token: bytes | None = None,
        move_id: bytes | None = None,
    ) -> Awaitable[Committed]:
        """In one transaction with whatever else is waiting. A revoked `token` is refused."""

    @abstractmethod
    def run(self, work: Callable[[Services], T]) -> Awaitable[T]:
        """Any other use case. `landed` does not hear of what it stores.

        If it comes to somebody's own rule it is run again, so it must store nothing before that.
        """

    @abstractmethod
    def failed_at(self) -> float | None:
        """The `time.monotonic` at which the database failed a commit, unless one landed since."""

    @abstractmethod
    def close(self) -> None:
        """Finish what is waiting."""
