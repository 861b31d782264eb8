from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import starmap
from typing import Any

from cachetools import LRUCache
from msgspec.structs import astuple
from sqlalchemy import (
    Column,
    LargeBinary,
    MetaData,
    Select,
    Table,
    Text,
    bindparam,
    insert,
    literal_column,
    or_,
    select,
    update,
)

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import ALL, Brief, Repository
from gurka.persistence.database import Database
from gurka.persistence.stores.checkpoints import (
    BEFORE_ROUND,
    UNTIL_VERSION,
    all_checkpoints,
    one_checkpoint,
    write_checkpoints,
)
from gurka.persistence.stores.projections import write_facts
from gurka.persistence.stores.seals import seal_new_matches
from gurka.persistence.tables import UNINDEXED, events, heads

_HEAD = select(*heads.c["key", "version", "hash", "secret", "turn_at"]).where(
    heads.c.id == bindparam("id")
)
_CREATE = (
    insert(heads)
    .values({c.name: bindparam(c.name) for c in heads.c if not c.primary_key})
    .returning(heads.c.key)
)
_FOUND_BY, _MOVING = (
    ("key", "id", "version", "hash"),
    ("version", "hash", "to_act", "turn_at", "due_at"),
)
_KEPT_KEYS = 10_000
_LOG = (
    select()
    .where(events.c.match_key == _HEAD.with_only_columns(heads.c.key).scalar_subquery())
    .where(events.c.version > bindparam("after"), events.c.version <= bindparam("until"))
    .order_by(events.c.version)
)
_BRIEFS = _LOG.add_columns(*events.c["type", "schema_version", "data", "move_id"])
_RECORDS = _LOG.add_columns(*(events.c[name] for name in Record.__struct_fields__))
_WANTED = Table("wanted", MetaData(), Column("id", Text), Column("move_id", LargeBinary))
# Late moves are found by their index, and early ones among the match's first events. SQLite takes
# the index only for a search that needs no other column, so the event is fetched apart.
FIND_MOVES = " UNION ALL ".join(
    f"""SELECT h.id, e.type, e.schema_version, e.data, e.move_id
    FROM v CROSS JOIN heads h CROSS JOIN events m CROSS JOIN events e
    WHERE h.id = v.c1 AND m.match_key = h.key AND m.move_id = v.c2 AND m.version {sign} {UNINDEXED}
    AND e.match_key = h.key AND e.version = m.version"""
    for sign in (">", "<=")
)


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
                    (key, c.match_id, c.expected_version, c.expected_hash, *_head(c))
                    for key, c in keyed
                    if c.expected_version
                )
                if moved and database.update(heads, _FOUND_BY, _MOVING, moved) < len(moved):
                    raise VersionConflict("A match has changed meanwhile.")
                database.insert(events, [(key, *astuple(r)) for key, c in keyed for r in c.records])
                write_facts(database, [(key, c.match_id, c.facts) for key, c in keyed])
                seal_new_matches(database, [c.match_id for _, c in keyed if not c.expected_version])
                for key, commit in keyed:
                    if new := commit.checkpoints:
                        write_checkpoints(database, key, new[0].version, new)
            database.announce(
                [(c.match_id, c.records[-1].version) for c in commits if c.expected_version]
            )

    def unlock(self, match_id: str, secret: bytes) -> None:
        copy = update(heads).where(heads.c.id == match_id, heads.c.secret == b"")
        with self._database.writing() as connection:
            connection.execute(copy.values(secret=secret))

    def head(self, match_id: str) -> Head:
        found = self._database.fetch(_HEAD, {"id": match_id})
        if not found:
            raise NotFound(f"There is no match {match_id}.", "unknown_match")
        self._keys[match_id], *head = found[0]
        return Head(*head)

    def briefs(self, match_id: str, after: int, until: int) -> Sequence[Brief]:
        return self._database.fetch(_BRIEFS, {"id": match_id, "after": after, "until": until})

    def records(
        self, match_id: str, after: int = 0, until: int = ALL, types: Collection[str] = ()
    ) -> Sequence[Record]:
        span = {"id": match_id, "after": after, "until": until}
        return list(starmap(Record, self._database.fetch(_records_of(frozenset(types)), span)))

    def whole(self, match_id: str) -> tuple[Head, Sequence[Record]]:
        with self._database.reading():
            return self.head(match_id), self.records(match_id)

    def moves(self, wanted: Collection[tuple[str, bytes]]) -> dict[tuple[str, bytes], Brief]:
        rows = self._database.joined(FIND_MOVES, _WANTED, ("id", "move_id"), list(wanted))
        return {(match_id, row[-1]): tuple(row) for match_id, *row in rows}

    def checkpoint(self, match_id: str, until: int) -> tuple[Checkpoint, bytes] | None:
        return one_checkpoint(self._database, UNTIL_VERSION, match_id, until)

    def checkpoint_before(self, match_id: str, round: int) -> tuple[Checkpoint, bytes] | None:
        return one_checkpoint(self._database, BEFORE_ROUND, match_id, round)

    def checkpoints(self, match_id: str) -> Sequence[Checkpoint]:
        return all_checkpoints(self._database, match_id)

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


@cache
def _records_of(types: frozenset[str]) -> Select[Any]:
    """The types are Gurka's own names, and so can be written into the statement."""
    names: list[Any] = [literal_column(f"'{name}'") for name in sorted(types)]
    return _RECORDS.where(or_(*(events.c.type == name for name in names))) if types else _RECORDS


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
