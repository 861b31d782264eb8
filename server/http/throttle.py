from abc import ABC, abstractmethod


class Throttle(ABC):
    @abstractmethod
    def spend(self, who: str, rate: int) -> None:
        """Count one request. Raises `Refused` if they come faster than `rate` a second."""
