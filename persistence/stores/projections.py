"""Writing projection rows, in the transaction of the events that they come from."""

from collections.abc import Iterable, Sequence
from datetime import date

from sqlalchemy import bindparam, delete, insert, select

from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.events.log.commit import Commit
from gurka.events.projection.facts import Row
from gurka.events.views.redact import iso
from gurka.persistence.database import Database
from gurka.persistence.tables import (
    FACTS,
    events,
    match_facts,
    round_facts,
    seat_facts,
    tally_changes,
)

_FIRST_AT = select(events.c.at).where(
    events.c.match_key == bindparam("key"), events.c.version == bindparam("version")
)
_STANDING = select(*match_facts.c["match_key", "status", "sort_key", "entered_at"])
_REPLACED = [(delete(table), table.c.match_key) for table in (match_facts, seat_facts)]
_REDONE = delete(round_facts).where(
    round_facts.c.match_key == bindparam("key"), round_facts.c.round >= bindparam("round")
)
_CHANGED = insert(tally_changes).values(sort_key=bindparam("sort_key")).inline()


def write_facts(database: Database, keyed: Iterable[tuple[int, Commit]]) -> None:
    """A commit each of several matches, by key. The events must be in the table already."""
    if not (changed := {key: commit for key, commit in keyed if commit.facts.match}):
        return
    was = {key: rest for key, *rest in database.among(_STANDING, changed)}
    added: list[list[Row]] = [[] for _ in FACTS]
    stale = []
    for key, commit in changed.items():
        facts = commit.facts
        *match, day = facts.match or ()
        origin, status, reported = match[2], match[3], match[7]
        *before, entered_at = (
            was.get(key) or database.fetch(_FIRST_AT, {"key": key, "version": 1})[0]
        )
        played_on = str(day or iso(entered_at)[:10])
        played_at = _midnight(played_on) if reported and day else entered_at
        sort_key = f"{played_on} {entered_at:017} {commit.match_id}"
        for then, where in (before or (None, None), (status, sort_key)):
            if then == Status.FINISHED and origin != Origin.SIMULATED:
                stale.append(str(where))
        if facts.redone:
            database.fetch(_REDONE, {"key": key, "round": facts.redone})
        match += [
            played_on,
            played_at,
            entered_at,
            int(day is not None),
            len(facts.seats),
            sort_key,
        ]
        more: list[Sequence[Row]] = [
            [tuple(match)],
            facts.seats,
            facts.rounds,
            facts.hands,
            facts.plays,
        ]
        for rows, new in zip(added, more, strict=True):
            rows += [(key, *row) for row in new]
    if stale:
        database.fetch(_CHANGED, {"sort_key": min(stale)})
    for statement, column in _REPLACED:
        database.among(statement, changed, column)
    for table, rows in zip(FACTS, added, strict=True):
        database.insert(table, rows)


def _midnight(day: str) -> int:
    return (date.fromisoformat(day) - date(1970, 1, 1)).days * 86_400_000_000
