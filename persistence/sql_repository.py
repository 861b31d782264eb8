from collections.abc import Sequence
from itertools import starmap
from typing import Any

from msgspec.structs import astuple
from sqlalchemy import Select, bindparam, insert, select, update

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import ALL, Brief, Repository
from gurka.persistence.database import Database
from gurka.persistence.projections import write_facts
from gurka.persistence.tables import events, heads

_HEAD = select(*heads.c["key", "version", "hash", "secret", "turn_at"]).where(
    heads.c.id == bindparam("id")
)
_CREATE = (
    insert(heads)
    .values({c.name: bindparam(c.name) for c in heads.c if not c.primary_key})
    .returning(heads.c.key)
)
_MOVING = ("version", "hash", "to_act", "turn_at", "due_at")
_ADVANCE = (
    update(heads)
    .where(heads.c.id == bindparam("match"), heads.c.version == bindparam("expected"))
    .values({name: bindparam(name) for name in _MOVING})
    .returning(heads.c.key)
)
_LOG = (
    select()
    .where(events.c.match_key == bindparam("key"))
    .where(events.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.version)
)
_BRIEFS = _LOG.add_columns(*events.c["type", "schema_version", "data", "move_id"])
_RECORDS = _LOG.add_columns(*(events.c[name] for name in Record.__struct_fields__))


class SqlRepository(Repository):
    def __init__(self, database: Database) -> None:
        self._database = database

    def append(self, *commits: Commit) -> None:
        with self._database.writing():
            keyed = [(self._advance(commit), commit) for commit in commits]
            rows = [(key, *astuple(record)) for key, c in keyed for record in c.records]
            self._database.insert(events, rows)
            write_facts(self._database, ((key, c.match_id, c.facts) for key, c in keyed))

    def unlock(self, match_id: str, secret: bytes) -> None:
        copy = update(heads).where(heads.c.id == match_id, heads.c.secret == b"")
        with self._database.writing() as connection:
            connection.execute(copy.values(secret=secret))

    def load(self, match_id: str, after: int = 0, span: int = ALL) -> tuple[Head, Sequence[Brief]]:
        return self._read(_BRIEFS, match_id, after, span)

    def records(self, match_id: str, after: int = 0) -> tuple[Head, Sequence[Record]]:
        head, rows = self._read(_RECORDS, match_id, after, ALL)
        return head, list(starmap(Record, rows))

    def _read(
        self, log: Select[Any], match_id: str, after: int, span: int
    ) -> tuple[Head, Sequence[Any]]:
        with self._database.reading():
            found = self._database.fetch(_HEAD, {"id": match_id})
            if not found:
                raise NotFound(f"There is no match {match_id}.", "unknown_match")
            key, *head = found[0]
            versions = {"key": key, "first": after + 1, "last": after + span}
            return Head(*head), self._database.fetch(log, versions)

    def _advance(self, commit: Commit) -> int:
        """Move the head if it is where the commit expects it, and return the match's key."""
        fetch, last = self._database.fetch, commit.records[-1]
        to_act = sum(1 << seat for seat in commit.to_act)
        head = dict(
            zip(
                _MOVING,
                (last.version, last.hash, to_act, commit.turn_at, commit.due_at),
                strict=True,
            )
        )
        if commit.expected_version:
            keys = fetch(
                _ADVANCE, head | {"match": commit.match_id, "expected": commit.expected_version}
            )
        elif fetch(_HEAD, {"id": commit.match_id}):
            keys = []
        else:
            keys = fetch(_CREATE, head | {"id": commit.match_id, "secret": commit.secret})
        if not keys:
            raise VersionConflict(f"Match {commit.match_id[:8]} has changed meanwhile.")
        return int(keys[0][0])
