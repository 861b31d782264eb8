from abc import ABC, abstractmethod


class Forgetful(ABC):
    """What a rule is shown of a long match, which may be without its early rounds."""

    @property
    @abstractmethod
    def lacked_rounds(self) -> bool:
        """Whether it was asked for them, and raised `RoundsForgotten`."""
