from abc import ABC, abstractmethod
from collections.abc import Sequence

from gurka.service.stats.tally import Tally

Owner = tuple[str, str]  # a game, and a person's id or bot:KIND


class TallyCache(ABC):
    """Everyone's tally after each match that counts by default, kept because order matters."""

    @abstractmethod
    def is_obsolete(self) -> bool:
        """Whether an earlier rating model filled it, in a database that could not be upgraded."""

    @abstractmethod
    def is_stale(self) -> bool:
        """Whether a result has been added or changed since it was brought up to date."""

    @abstractmethod
    def rewind(self) -> str | None:
        """Drop all from the earliest change on, and return that sort key. Then `extend`."""

    @abstractmethod
    def extend(self, rows: Sequence[tuple[Owner, str, Tally]], stale_from: str | None) -> None:
        """Add tallies by sort key. `stale_from` is where to go on, if there are more."""

    @abstractmethod
    def current(self) -> dict[Owner, Tally]:
        """Each owner's newest tally."""

    @abstractmethod
    def history(self, owner: Owner, every: int, rest: int) -> list[tuple[str, Tally]]:
        """Those tallies whose count of matches, divided by `every`, leaves `rest`."""
