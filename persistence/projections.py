"""Writing projection rows, in the transaction of the events that they come from."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete

from gurka.events.log.commit import Commit
from gurka.persistence.bulk import insert_rows
from gurka.persistence.tables import hand_facts, match_facts, play_facts, round_facts, seat_facts


def write_facts(connection: Connection, commits: Sequence[tuple[int, Commit]]) -> None:
    """`commits` come with their matches' keys."""
    for key, commit in commits:
        if commit.facts.match is None:
            continue
        played_at = commit.records[0].at
        if commit.expected_version:
            old = delete(match_facts).where(match_facts.c.match_key == key)
            played_at = connection.scalar(old.returning(match_facts.c.played_at)) or played_at
            connection.execute(delete(seat_facts).where(seat_facts.c.match_key == key))
        facts = commit.facts
        for table, rows in (
            (match_facts, [(*commit.facts.match, played_at)]),
            (seat_facts, facts.seats),
            (round_facts, facts.rounds),
            (hand_facts, facts.hands),
            (play_facts, facts.plays),
        ):
            insert_rows(connection, table, [(key, *row) for row in rows])
