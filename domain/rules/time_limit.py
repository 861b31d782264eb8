from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class TimeLimit(ABC):
    """How long one call of somebody's own code may take."""

    @abstractmethod
    def call(self, who: str, work: Callable[[], T]) -> T:
        """What `work` returns or raises, or else `TooSlow`, in words that begin with `who`.

        A call within another shares the outer one's time.
        """
