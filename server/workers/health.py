from abc import ABC, abstractmethod


class Health(ABC):
    """Whether the server can do its work."""

    @abstractmethod
    def polled(self, succeeded: bool) -> None:
        """Called after each look for deadlines and others' moves."""

    @abstractmethod
    async def problem(self) -> str | None:
        """What is wrong, in words that anyone may read. It never waits long."""
