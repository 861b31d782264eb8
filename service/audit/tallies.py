"""Comparing the stored tallies and ratings with those that the results give."""

from collections.abc import Iterator
from itertools import takewhile
from math import isclose

from msgspec.structs import asdict

from gurka.domain.wording import counted, listed, quoted
from gurka.service.audit.auditing import audit
from gurka.service.audit.book_fault import BookFault
from gurka.service.audit.figures import REBUILD
from gurka.service.audit.pairing import paired
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.stats.stats import Stats
from gurka.service.stats.tally import Tally
from gurka.service.stats.tally_cache import Owner
from gurka.service.stats.tallying import EVERYTHING, tally

_NAMED = 20  # matches


def tally_faults(stats: Stats) -> list[BookFault]:
    """Within a snapshot. Tallies that are marked as stale are never shown, and so are no fault."""
    try:
        return list(_faults(stats))
    except UNREADABLE:
        return [BookFault(None, f"The tallies or the results behind them are damaged. {REBUILD}")]


def _faults(stats: Stats) -> Iterator[BookFault]:
    inspector, running = stats.matches.inspector, dict[Owner, Tally]()
    stale = inspector.stale_from()
    stored = (((key, owner), figures) for key, owner, figures in inspector.tallies(stale))
    wrong, last = 0, None
    for (key, owner), has, due in paired(stored, _due(stats, running, stale)):
        if key == last or not (how := tally_difference(has, due)):
            continue
        wrong, last, match_id = wrong + 1, key, key.rpartition(" ")[2]
        if wrong > _NAMED:
            continue
        # Where the result itself is lost or wrong, later matches differ through no fault of theirs.
        if match_id not in stats.matches.index.ids(match_id):
            words = f"The tallies count a match {quoted(match_id)} that the book does not have."
            yield BookFault(None, f"{words} Unless it is put back, {REBUILD}")
            return
        if not audit(stats.matches, match_id).ok:
            return
        what = f"the tally of {_whose(stats, owner)} after it {how}"
        yield BookFault(match_id, f"Match {match_id}: {what}. {REBUILD}")
    if wrong > _NAMED:
        more = counted(wrong - _NAMED, "more match", "more matches")
        yield BookFault(None, f"The tallies are wrong after {more}. {REBUILD}")
    if hidden := sorted(running.keys() - inspector.tally_owners()):
        who = listed(_whose(stats, owner) for owner in hidden)
        yield BookFault(None, f"The leaderboard leaves out {who}. {REBUILD}")


def _due(
    stats: Stats, running: dict[Owner, Tally], stale: str | None
) -> Iterator[tuple[tuple[str, Owner], Tally]]:
    finished = stats.statistics.finished(EVERYTHING)
    for match in takewhile(lambda match: stale is None or match.sort_key < stale, finished):
        for owner, figures in sorted(tally(running, match, bots=False)):
            yield (match.sort_key, owner), figures


def tally_difference(has: Tally | None, due: Tally | None) -> str | None:
    if has is None or due is None:
        return "is missing" if due else "follows from no result"
    if has == due:
        return None
    for name, right in asdict(due).items():
        value = getattr(has, name)
        # Another machine may round a rating's last digits otherwise.
        near = isinstance(value, float) and isclose(value, right, rel_tol=1e-9, abs_tol=1e-9)
        if value != right and not near:
            return f"has {name} {quoted(value)}, where the results give {right}"
    return None


def _whose(stats: Stats, owner: Owner) -> str:
    game, person = owner
    player = stats.matches.roster.people([person]).get(person)
    return f"{player.name if player else person} in {game}"
