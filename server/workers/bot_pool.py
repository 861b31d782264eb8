from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from gurka.service.ports.engine import Engine

T = TypeVar("T")


class BotPool(ABC):
    """Where bots do their work, well away from the event loop."""

    @abstractmethod
    async def run(self, work: Callable[[Engine, Any], T], about: object, urgent: bool = True) -> T:
        """`work` is a module's function. What is not `urgent` never takes every process."""

    @abstractmethod
    def close(self) -> None:
        """Give up what has not begun."""
