from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap
from typing import Any

from cachetools import LRUCache
from msgspec.structs import astuple
from sqlalchemy import Select, bindparam, insert, select, update

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import ALL, Brief, Repository
from gurka.persistence.database import Database
from gurka.persistence.stores.projections import write_facts
from gurka.persistence.tables import events, heads

_HEAD = select(*heads.c["key", "version", "hash", "secret", "turn_at"]).where(
    heads.c.id == bindparam("id")
)
_CREATE = (
    insert(heads)
    .values({c.name: bindparam(c.name) for c in heads.c if not c.primary_key})
    .returning(heads.c.key)
)
_FOUND_BY, _MOVING = ("key", "id", "version"), ("version", "hash", "to_act", "turn_at", "due_at")
_KEPT_KEYS = 10_000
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
        # Only a guess: the update that uses one checks it.
        self._keys = LRUCache[str, int](_KEPT_KEYS)

    def append(self, *commits: Commit) -> None:
        database = self._database
        with database.writing(shared=True):
            for wave in _waves(commits):
                keyed = [(self._key(commit), commit) for commit in wave]
                # In the order of their keys, so that writers who meet do not wait for each other.
                moved = sorted(
                    (key, c.match_id, c.expected_version, *_head(c))
                    for key, c in keyed
                    if c.expected_version
                )
                if moved and database.update(heads, _FOUND_BY, _MOVING, moved) < len(moved):
                    raise VersionConflict("A match has changed meanwhile.")
                database.insert(events, [(key, *astuple(r)) for key, c in keyed for r in c.records])
                write_facts(database, keyed)
            database.announce(
                [(c.match_id, c.records[-1].version) for c in commits if c.expected_version]
            )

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
            self._keys[match_id] = key
            versions = {"key": key, "first": after + 1, "last": after + span}
            return Head(*head), self._database.fetch(log, versions)

    def _key(self, commit: Commit) -> int:
        """For a new match, this makes its head."""
        match_id, fetch = commit.match_id, self._database.fetch
        if commit.expected_version and (key := self._keys.get(match_id)):
            return key
        found = fetch(_HEAD, {"id": match_id})
        if bool(found) != bool(commit.expected_version):
            raise VersionConflict(f"Match {match_id[:8]} has changed meanwhile.")
        new = dict(zip(_MOVING, _head(commit), strict=True), id=match_id, secret=commit.secret)
        self._keys[match_id] = key = int((found or fetch(_CREATE, new))[0][0])
        return key


def _head(commit: Commit) -> tuple[object, ...]:
    last, to_act = commit.records[-1], sum([1 << seat for seat in commit.to_act])
    return last.version, last.hash, to_act, commit.turn_at, commit.due_at


def _waves(commits: Iterable[Commit]) -> Iterator[Iterable[Commit]]:
    """In order, with no match twice in one."""
    wave: dict[str, Commit] = {}
    for commit in commits:
        if commit.match_id in wave:
            yield wave.values()
            wave = {}
        wave[commit.match_id] = commit
    yield wave.values()
