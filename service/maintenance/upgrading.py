"""Filling in what an older format lacked. It takes no rules, which may not be at hand."""

from collections.abc import Callable
from contextlib import suppress
from itertools import islice

from gurka.domain.errors.damaged_match import DamagedMatch
from gurka.domain.state.match_state import NO_MATCH
from gurka.events.checkpoints.saving import checkpoints_in
from gurka.events.log.chain import START
from gurka.events.log.repository import SHORT
from gurka.events.projection.project import project
from gurka.events.recorded_handlers import RECORDED
from gurka.service.maintenance.projector import Projector
from gurka.service.matches.store.commits import events_of
from gurka.service.matches.store.loading import UNREADABLE
from gurka.service.matches.store.match_history import MatchHistory

_CHECKPOINTS_AT_ONCE = 500


def fill_from_log(history: MatchHistory, projector: Projector, tell: Callable[[str], None]) -> None:
    """A damaged match keeps the rows that it had, and is still reported by audit."""
    lengths = projector.lengths()
    total, done, told = sum(lengths.values()), 0, 0
    for match_id, length in lengths.items():
        with suppress(DamagedMatch):
            found = checkpoints_in(NO_MATCH, START, history.walk(match_id, 0, length))
            while length > SHORT and (some := list(islice(found, _CHECKPOINTS_AT_ONCE))):
                projector.add_checkpoints(match_id, some)
        try:
            if len(records := history.records(match_id)) == length:
                facts = project(NO_MATCH, records, events_of(records), RECORDED)[1]
                projector.replace_facts(match_id, facts)
        except (*UNREADABLE, AttributeError):
            tell(f"Match {match_id[:8]} cannot be read, so it is left as it was. Audit says why.")
        done += length
        if (percent := 100 * done // total) >= told + 10:
            tell(f"Reading the stored matches: {(told := percent)}%")
    tell("The upgrade is done.")
