from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from sqlalchemy import Column, Table, delete, insert, select

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.persistence.database import Database
from gurka.persistence.schema import REVISIONS, fact_columns, format_of
from gurka.persistence.stores.paging import pages
from gurka.persistence.tables import CACHES, metadata, tally_changes
from gurka.service.maintenance.backups import Backups, Progress

_PAGE = 5000


class SqlBackups(Backups):
    def __init__(
        self,
        database: Database,
        open_other: Callable[[str], Database],
        fill: Callable[[Database, str], None],
    ) -> None:
        """`fill` adds what an upgrade from that format would, to a copy of an older database."""
        self._database, self._open_other, self._fill = database, open_other, fill

    def save(self, path: Path, progress: Progress) -> None:
        if path.exists():
            raise Refused(f"{path} exists. Name another file, or remove it first.", "file_exists")
        try:
            with TemporaryDirectory(".part", path.name, path.parent) as folder:
                if not self._database.snapshot(part := Path(folder) / path.name):
                    part.touch(0o600)
                    self.copy_to(str(part), progress)
                part.rename(path)
        except OSError as error:
            raise Refused(f"Cannot write {path}: {error.strerror}.", "cannot_write") from None

    def copy_to(self, target: str, progress: Progress) -> dict[str, int]:
        with closing(self._open_other(target)) as other, other.writing() as writing:
            counts = _copy_all(self._database, other, progress)
            if (old := format_of(self._database)) != REVISIONS[-1]:
                self._fill(other, old)
                writing.execute(insert(tally_changes), {"sort_key": ""})
            return counts

    def kept(self) -> list[str]:
        return self._database.kept_copies()


def _copy_all(source: Database, target: Database, progress: Progress) -> dict[str, int]:
    """Every row is read back, to prove that it arrived."""
    counts = {}
    with target.writing() as writing:
        for table in metadata.sorted_tables:
            if table not in CACHES and writing.execute(select(table).limit(1)).first():
                words = f"The database {target.name} is not empty. To add to it, use import."
                raise Refused(words, "not_empty")
        with source.reading():
            # A cache may have been dropped, and a source that is only read may be older.
            known = fact_columns(format_of(source))
            lacking = set(metadata.tables) - source.tables()
            for table in (table for table in metadata.sorted_tables if table.name not in lacking):
                writing.execute(delete(table)) if table in CACHES else None
                sent, arrived, counts[table.name] = sha256(), sha256(), 0
                for page in _pages(source, table, known.get(table)):
                    target.insert(table, page)
                    sent.update(msgspec.msgpack.encode(page))
                    counts[table.name] += len(page)
                    progress(len(page))
                for page in _pages(target, table):
                    arrived.update(msgspec.msgpack.encode(page))
                if sent.digest() != arrived.digest():
                    raise StoreError(
                        f"The copy of {table.name} differs from it, so nothing was kept."
                    )
        target.copied_in()
    return counts


def _pages(
    database: Database, table: Table, columns: Sequence[Column[Any]] | None = None
) -> Iterator[list[tuple[Any, ...]]]:
    """Where it has only its first `columns`, the others are null."""
    nulls = (None,) * (len(table.c) - len(columns or table.c))
    found = pages(database, select(*columns or table.c), list(table.primary_key), _PAGE)
    return ([(*row, *nulls) for row in page] for page in found)
