"""Reading and writing checkpoints. Without their table, a long match only loads more slowly."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import astuple
from sqlalchemy import Select, bindparam, delete, select

from gurka.domain.errors.store_error import StoreError
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.persistence.database import Database
from gurka.persistence.tables import checkpoints, events, heads

_ROW = checkpoints.c
_ALL = select(*(_ROW[name] for name in Checkpoint.__struct_fields__)).where(
    _ROW.match_key == select(heads.c.key).where(heads.c.id == bindparam("id")).scalar_subquery()
)
_WITH_HASH = (
    _ALL.add_columns(events.c.hash)
    .join_from(
        checkpoints,
        events,
        (events.c.match_key == _ROW.match_key) & (events.c.version == _ROW.version),
    )
    .suffix_with("LIMIT 1")
)
UNTIL_VERSION = _WITH_HASH.where(_ROW.version <= bindparam("bound")).order_by(_ROW.version.desc())
BEFORE_ROUND = _WITH_HASH.where(_ROW.round < bindparam("bound")).order_by(_ROW.round.desc())
_CLEAR = delete(checkpoints).where(
    _ROW.match_key == bindparam("key"), _ROW.version >= bindparam("version")
)


def all_checkpoints(database: Database, match_id: str) -> list[Checkpoint]:
    return [Checkpoint(*row) for row in _fetch(database, _ALL, {"id": match_id})]


def one_checkpoint(
    database: Database, query: Select[Any], match_id: str, bound: int
) -> tuple[Checkpoint, bytes] | None:
    rows = _fetch(database, query, {"id": match_id, "bound": bound})
    return (Checkpoint(*rows[0][:-1]), rows[0][-1]) if rows else None


def write_checkpoints(database: Database, key: int, since: int, new: Sequence[Checkpoint]) -> None:
    """In place of any that the match has from the version `since` on."""
    if checkpoints.name in database.tables():
        database.fetch(_CLEAR, {"key": key, "version": since})
        database.insert(checkpoints, [(key, *astuple(checkpoint)) for checkpoint in new])


def _fetch(database: Database, query: Select[Any], values: dict[str, object]) -> Sequence[Any]:
    try:
        return database.fetch(query, values) if checkpoints.name in database.tables() else ()
    except StoreError as error:
        if error.code != "damaged_database":
            raise
        return ()  # if the events are damaged too, reading them will say so
