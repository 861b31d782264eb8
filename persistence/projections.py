"""Writing projection rows, in the transaction of the events that they come from."""

from collections.abc import Iterable, Sequence
from datetime import date

from sqlalchemy import bindparam, delete, insert, select

from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status
from gurka.events.projection.facts import Facts, Row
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
_STANDING = (
    delete(match_facts)
    .where(match_facts.c.match_key == bindparam("key"))
    .returning(*match_facts.c["status", "sort_key"])
)
_SEATS = delete(seat_facts).where(seat_facts.c.match_key == bindparam("key"))
_REDONE = delete(round_facts).where(
    round_facts.c.match_key == bindparam("key"), round_facts.c.round >= bindparam("round")
)
_CHANGED = insert(tally_changes).values(sort_key=bindparam("sort_key"))


def write_facts(database: Database, changes: Iterable[tuple[int, str, Facts]]) -> None:
    """Each change comes with its match's key and id. The events must be in the table already."""
    fetch = database.fetch
    for key, match_id, facts in changes:
        if facts.match is None:
            continue
        *match, day = facts.match
        origin, status, reported = match[2], match[3], match[7]
        entered_at = fetch(_FIRST_AT, {"key": key, "version": 1})[0][0]
        played_on = str(day or iso(entered_at)[:10])
        played_at = _midnight(played_on) if reported and day else entered_at
        sort_key = f"{played_on} {entered_at:017} {match_id}"
        for then, where in (*fetch(_STANDING, {"key": key}), (status, sort_key)):
            if then == Status.FINISHED and origin != Origin.SIMULATED:
                fetch(_CHANGED, {"sort_key": where})
        fetch(_SEATS, {"key": key})
        if facts.redone:
            fetch(_REDONE, {"key": key, "round": facts.redone})
        match += [played_on, played_at, entered_at, int(day is not None)]
        rows: Sequence[Sequence[Row]] = (
            [(*match, len(facts.seats), sort_key)],
            facts.seats,
            facts.rounds,
            facts.hands,
            facts.plays,
        )
        for table, added in zip(FACTS, rows, strict=True):
            database.insert(table, [(key, *row) for row in added])


def _midnight(day: str) -> int:
    return (date.fromisoformat(day) - date(1970, 1, 1)).days * 86_400_000_000
