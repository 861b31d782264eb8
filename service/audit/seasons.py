"""Comparing the seasons' kept tallies with those that the results give."""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from operator import attrgetter

from msgspec.structs import replace

from gurka.domain.wording import quoted
from gurka.service.audit.book_fault import BookFault
from gurka.service.audit.figures import REBUILD
from gurka.service.audit.tallies import tally_difference
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.stats.finished import Finished
from gurka.service.stats.kept_season import KeptSeason
from gurka.service.stats.season_tally import SeasonTally
from gurka.service.stats.season_tallying import count_match, season_filter
from gurka.service.stats.stats import Stats


def season_faults(stats: Stats) -> list[BookFault]:
    """Within a snapshot. Those that a change has outdated are never shown, and so are no fault."""
    wrong = []
    try:
        for (tag, who), kept in groupby(stats.seasons.all_kept(), attrgetter("tag", "audience")):
            if not _follow(kept, stats.statistics.finished(season_filter(tag, who))):
                wrong.append(tag)
    except UNREADABLE:
        return [BookFault(None, f"The seasons' tallies or their results are damaged. {REBUILD}")]
    words = "The tallies of the season {} do not follow from its results. {}"
    return [BookFault(None, words.format(quoted(tag), REBUILD)) for tag in dict.fromkeys(wrong)]


def _follow(kept: Iterable[KeptSeason], finished: Iterator[Finished]) -> bool:
    due = SeasonTally()
    for one in kept:
        if one.tally is None:
            return False
        for match in islice(finished, max(one.tally.matches - due.matches, 0)):
            count_match(due, match, bots=False)
        if not _same(one.tally, due) or (one.latest and next(finished, None)):
            return False
    return True


def _same(has: SeasonTally, due: SeasonTally) -> bool:
    return replace(has, tallies={}) == replace(due, tallies={}) and not any(
        tally_difference(has.tallies.get(owner), due.tallies.get(owner))
        for owner in has.tallies.keys() | due.tallies.keys()
    )
