from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from gurka.service.ports.engine import Kit

T = TypeVar("T")


class Thinker(ABC):
    """Where bots do their work, well away from the event loop."""

    @abstractmethod
    async def run(self, work: Callable[[Kit, Any], T], about: object, urgent: bool = True) -> T:
        """`work` is a module's function. What is not `urgent` never takes every process."""

    @abstractmethod
    def close(self) -> None:
        """Give up what has not begun."""
