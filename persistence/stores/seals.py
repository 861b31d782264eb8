"""A digest of each thing that the log does not cover, as Gurka last left it.

A seal outlives its match, player or entry, and so witnesses that there was one. It is no secret:
it shows an edit by hand, and only a receipt shows one that renews the seal too.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from typing import Any

import msgspec
from sqlalchemy import Select, Text, cast, delete, select

from gurka.persistence.database import Database
from gurka.persistence.stores.paging import pages
from gurka.persistence.tables import book_changes, heads, notes, players, seals, tags
from gurka.service.audit.broken_seal import BrokenSeal, Sealed

# What each kind of seal covers. The first column is the id, and the first query has every one.
_COVERED: dict[Sealed, list[Select[Any]]] = {
    "match": [
        select(heads.c.id),
        select(heads.c.id, *tags.c["folded", "tag"]).join_from(heads, tags),
        select(heads.c.id, *notes.c["version", "note"]).join_from(heads, notes),
    ],
    "player": [select(*players.c["id", "name", "folded", "person"])],
    "change": [select(*book_changes.c)],
}
_STORED = select(*seals.c["id", "kind", "digest"])
_CLEAR = delete(seals)


def seal(database: Database, kind: Sealed, ids: Collection[object]) -> None:
    """Within a transaction: seal them as they now are."""
    _store(database, kind, _digests(database, kind, ids))


def seal_new_matches(database: Database, ids: Collection[str]) -> None:
    """They have no tags or reasons yet, so nothing need be read."""
    _store(database, "match", {one: _digest([(one,)]) for one in ids})


@contextmanager
def resealing(database: Database, kind: Sealed, ids: Collection[object]) -> Iterator[None]:
    """Around a change to them. A broken seal stays broken, or the change would hide that."""
    broken = {found.id for found in broken_among(database, kind, ids)}
    yield
    seal(database, kind, [one for one in ids if str(one) not in broken])


def seal_everything(database: Database) -> None:
    """Within a transaction. No seal is left broken."""
    database.fetch(_CLEAR, {})
    for kind in _COVERED:
        for ids in _all_ids(database, kind):
            seal(database, kind, ids)


def broken_among(database: Database, kind: Sealed, ids: Collection[object]) -> list[BrokenSeal]:
    due = _digests(database, kind, ids)
    stored = {one: (of, digest) for one, of, digest in database.among(_STORED, due)}
    return [
        BrokenSeal(kind, one, "changed" if one in stored else "added")
        for one, digest in due.items()
        if stored.get(one) != (kind, digest)
    ]


def all_broken(database: Database) -> Iterator[BrokenSeal]:
    for kind, (every, *_) in _COVERED.items():
        there = select(cast(every.selected_columns[0], Text))
        with database.reading() as connection:
            gone = connection.scalars(select(seals.c.id).where(seals.c.kind == kind).except_(there))
            deleted = sorted(map(str, gone))
        yield from (BrokenSeal(kind, one, "deleted") for one in deleted)
        for ids in _all_ids(database, kind):
            yield from broken_among(database, kind, ids)


def _all_ids(database: Database, kind: Sealed) -> Iterator[list[object]]:
    key = _COVERED[kind][0].selected_columns[0]
    return ([one for (one,) in page] for page in pages(database, select(key), [key]))


def _digests(database: Database, kind: Sealed, ids: Collection[object]) -> dict[str, bytes]:
    found = defaultdict(list)
    for query in _COVERED[kind]:
        for row in database.among(query, ids):
            found[str(row[0])].append(row)
    return {one: _digest(rows) for one, rows in found.items()}


def _digest(rows: Collection[tuple[object, ...]]) -> bytes:
    return sha256(b"".join(sorted(map(msgspec.json.encode, rows)))).digest()[:16]


def _store(database: Database, kind: Sealed, digests: Mapping[str, bytes]) -> None:
    if digests:
        database.among(_CLEAR, digests, seals.c.id)
        database.insert(seals, [(one, kind, digest) for one, digest in digests.items()])
