"""Making every projection again from the log."""

from collections.abc import Callable
from contextlib import suppress

from gurka.domain.errors.version_conflict import VersionConflict
from gurka.domain.state.match_state import NO_MATCH
from gurka.events.log.chain import START
from gurka.events.log.head import Head
from gurka.service.maintenance.projector import Projector
from gurka.service.matches.matches import Matches
from gurka.service.matches.store.commits import resealed
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.stats.season_tallying import refresh_seasons
from gurka.service.stats.stats import Stats
from gurka.service.stats.tallying import EVERYTHING, refresh_tallies

_EVENTS_A_TRANSACTION = 10_000  # so that play can go on meanwhile


def rebuild(
    stats: Stats, projector: Projector, progress: Callable[[int], None] = lambda done: None
) -> list[str]:
    """Returns the ids of damaged matches, whose rows are left as they were."""
    matches = stats.matches
    projector.reset()
    ids, damaged, room = matches.index.ids(), [], 0
    while room <= 0:
        room = _EVENTS_A_TRANSACTION
        with matches.store.transaction():
            for match_id in ids:
                try:
                    room -= _project_again(matches, projector, match_id)
                except (*UNREADABLE, AttributeError):
                    damaged.append(match_id)
                progress(1)
                if room <= 0:
                    break
    refresh_tallies(stats, EVERYTHING, bots=False)
    refresh_seasons(stats)
    return damaged


def _project_again(matches: Matches, projector: Projector, match_id: str) -> int:
    while True:
        head, records = matches.history.whole(match_id)
        if len(records) != head.version:
            raise ValueError("events are missing")
        empty = Loaded(match_id, Head(0, START, head.secret), NO_MATCH, {})
        with suppress(VersionConflict):
            projector.replace(resealed(matches.engine, empty, records)[1])
            return len(records)
