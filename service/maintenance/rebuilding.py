"""Making every projection again from the log."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.domain.state.match_state import NO_MATCH
from gurka.events.checkpoints.saving import checkpoints_in
from gurka.events.log.chain import START
from gurka.events.log.head import Head
from gurka.service.maintenance.projector import Projector
from gurka.service.matches.matches import Matches
from gurka.service.matches.store.commits import resealed
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.matches.store.match_history import MatchHistory
from gurka.service.stats.season_tallying import refresh_seasons
from gurka.service.stats.stats import Stats
from gurka.service.stats.tallying import EVERYTHING, refresh_tallies

_EVENTS_A_TRANSACTION = 10_000  # so that play can go on meanwhile
_CHECKPOINTS_AT_ONCE = 500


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


def fill_checkpoints(
    history: MatchHistory, projector: Projector, tell: Callable[[str], None]
) -> None:
    """For the long matches of a database that has just been upgraded."""
    lengths = projector.long_matches()
    total, done, told = sum(lengths.values()), 0, 0
    for match_id, length in lengths.items():
        # A damaged match gets as many as can be made, and is still reported by audit.
        with suppress(DamagedMatch):
            found = checkpoints_in(NO_MATCH, START, history.walk(match_id, 0, length))
            while some := list(islice(found, _CHECKPOINTS_AT_ONCE)):
                projector.add_checkpoints(match_id, some)
                if (percent := 100 * (done + some[-1].version) // total) >= told + 10:
                    tell(f"Finding the rounds of long matches: {(told := percent)}%")
        done += length
    tell("The upgrade is done.")
