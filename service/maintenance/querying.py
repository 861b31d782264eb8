"""The operator's own SQL."""

from gurka.service.stats.stats import Stats
from gurka.service.stats.tallying import EVERYTHING, refresh_tallies

STALE = "The database cannot be written now, so `ratings` lacks the matches that changed last."


def prepare_for(stats: Stats, query: str) -> str | None:
    """Ratings are worked out when they are asked for. Returns a warning if they could not be.

    A query may reach them through somebody's own view, so its text cannot say whether it does.
    """
    fresh = refresh_tallies(stats, EVERYTHING, bots=False)
    return None if fresh or "ratings" not in query.lower() else STALE
