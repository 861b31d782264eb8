from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from gurka.service.services import Services

T = TypeVar("T")


class Reader(ABC):
    @abstractmethod
    async def run(self, work: Callable[[Services], T]) -> T:
        """Run a use case on a thread that has a connection of its own."""

    @abstractmethod
    def close(self) -> None:
        """Wait for what is running."""
