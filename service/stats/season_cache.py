from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence

from gurka.service.stats.kept_season import KeptSeason
from gurka.service.stats.season_tally import SeasonTally

OUTSIDER = "outsider"  # as a viewer: somebody who was at no private table


class SeasonCache(ABC):
    """Each season's tally as it stands, and at a few earlier matches, to go on from after a change.

    Ratings depend on which private matches are seen, so each is kept for an *audience*: a viewer,
    or None for all who see every match.
    """

    @abstractmethod
    def exists(self) -> bool:
        """False in an older database that could not be upgraded."""

    @abstractmethod
    def audience(self, tag: str, viewer: str | None) -> str | None:
        """None or `OUTSIDER` if they see just what the viewer does, and otherwise the viewer."""

    @abstractmethod
    def has(self, tag: str, audience: str | None) -> bool:
        """Whether anything is kept, up to date or not."""

    @abstractmethod
    def current(self, tag: str, audience: str | None) -> SeasonTally | None:
        """Within a snapshot. None unless it is up to date."""

    @abstractmethod
    def rewind(self, tag: str, audience: str | None) -> SeasonTally:
        """Within a transaction: drop what has been outdated, and give the newest that is left."""

    @abstractmethod
    def keep(
        self,
        tag: str,
        audience: str | None,
        tallies: Sequence[SeasonTally],
        latest: bool,
        earlier: Collection[int],
    ) -> None:
        """In that transaction. Of those that it had, only those of `earlier` matches stay."""

    @abstractmethod
    def all_kept(self) -> Iterator[KeptSeason]:
        """Those that are not known to be outdated: by tag, audience and order of play."""
