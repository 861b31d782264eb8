"""Moving everything to another database, and proving that it arrived."""

from collections.abc import Callable, Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from sqlalchemy import Connection, Table, delete, select, tuple_

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.persistence.database import Database
from gurka.persistence.tables import CACHES, metadata

_PAGE = 5000
Progress = Callable[[int], None]


def copy_all(source: Database, target: Database, progress: Progress) -> dict[str, int]:
    """The source as of one moment, in one transaction. Returns each table's number of rows."""
    counts = {}
    with target.writing() as writing:
        for table in metadata.sorted_tables:
            if table not in CACHES and writing.execute(select(table).limit(1)).first():
                words = f"The database {target.name} is not empty. To add to it, use import."
                raise Refused(words, "not_empty")
        with source.reading() as reading:
            for table in metadata.sorted_tables:
                writing.execute(delete(table)) if table in CACHES else None
                sent, arrived, counts[table.name] = sha256(), sha256(), 0
                for page in _pages(reading, table):
                    target.insert(table, page)
                    sent.update(msgspec.msgpack.encode(page))
                    counts[table.name] += len(page)
                    progress(len(page))
                for page in _pages(writing, table):
                    arrived.update(msgspec.msgpack.encode(page))
                if sent.digest() != arrived.digest():
                    raise StoreError(
                        f"The copy of {table.name} differs from it, so nothing was kept."
                    )
        target.copied_in()
    return counts


def back_up(
    source: Database, path: Path, create: Callable[[str], Database], progress: Progress
) -> None:
    """To a SQLite file, which appears only when it is whole."""
    if path.exists():
        raise Refused(f"{path} exists. Name another file, or remove it first.", "file_exists")
    try:
        with TemporaryDirectory(".part", path.name, path.parent) as folder:
            if not source.snapshot(part := Path(folder) / path.name):
                part.touch(0o600)
                with closing(create(str(part))) as target:
                    copy_all(source, target, progress)
            part.rename(path)
    except OSError as error:
        raise Refused(f"Cannot write {path}: {error.strerror}.", "cannot_write") from None


def _pages(connection: Connection, table: Table) -> Iterator[list[tuple[Any, ...]]]:
    keys = list(table.primary_key)
    rest = query = select(table).order_by(*keys).limit(_PAGE)
    while page := connection.execute(rest).all():
        yield [tuple(row) for row in page]
        rest = query.where(tuple_(*keys) > tuple(page[-1]._mapping[key] for key in keys))
