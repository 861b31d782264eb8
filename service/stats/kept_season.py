from msgspec import Struct

from gurka.service.stats.season_tally import SeasonTally


class KeptSeason(Struct, frozen=True):
    """A season's tally as the cache has it, for audit."""

    tag: str  # folded
    audience: str | None
    latest: bool  # whether it is shown as it is, with no look for later matches
    tally: SeasonTally | None  # None if it cannot be read
