from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

from gurka.server.workers.job import Job
from gurka.service.ports.engine import Engine

T = TypeVar("T")


class BotPool(ABC):
    """Where bots do their work, well away from the event loop."""

    @abstractmethod
    async def run(self, work: Callable[[Engine, Any], T], about: object, job: Job) -> T:
        """`work` is a module's function. Raises `TooSlow` once the job's time is up.

        Urgent jobs go first, and players take turns. Callers with the same key share one job,
        which is dropped if they are all cancelled before it begins.
        """

    @abstractmethod
    def close(self) -> None:
        """Give up everything, and kill what is running."""
