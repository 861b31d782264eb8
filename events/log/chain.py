"""The SHA-256 chain over a match's events. docs/storage.md gives the exact bytes."""

from collections.abc import Iterable
from hashlib import sha256

from gurka.events.log.codec import encode
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.types.event import Event

START = bytes(32)

Entry = tuple[Event, int, bytes | None]  # an event, its actor, and its move id


def seal(match_id: str, head: Head, entries: Iterable[Entry], at: int) -> tuple[Record, ...]:
    records = []
    previous = head.hash
    for version, (event, actor, move_id) in enumerate(entries, head.version + 1):
        name, schema, data = encode(event)
        fields = (version, name, schema, at, actor, move_id, data)
        previous = _digest(previous, match_id, *fields)
        records.append(Record(*fields, previous))
    return tuple(records)


def hash_of(previous: bytes, match_id: str, record: Record) -> bytes:
    """The hash that `record` must have if it follows `previous`."""
    what = (record.version, record.type, record.schema_version)
    return _digest(previous, match_id, *what, record.at, record.actor, record.move_id, record.data)


def move_digest(seat: int, move_id: str) -> bytes:
    return sha256(f"{seat}\n{move_id}".encode(errors="surrogatepass")).digest()[:16]


def _digest(
    previous: bytes,
    match_id: str,
    version: int,
    name: str,
    schema: int,
    at: int,
    actor: int,
    move_id: bytes | None,
    data: str,
) -> bytes:
    move = move_id.hex() if move_id else ""
    text = f"{match_id}\n{version}\n{name}\n{schema}\n{at}\n{actor}\n{move}\n{data}"
    return sha256(previous + text.encode()).digest()
