from collections.abc import Callable, Iterator
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from sqlalchemy import Table, delete, insert, select

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.persistence.database import Database
from gurka.persistence.stores.paging import pages
from gurka.persistence.stores.seals import seal_everything
from gurka.persistence.tables import CACHES, metadata, seals, tally_changes
from gurka.service.maintenance.backups import Backups, Progress

_PAGE = 5000


class SqlBackups(Backups):
    def __init__(self, database: Database, open_other: Callable[[str], Database]) -> None:
        self._database, self._open_other = database, open_other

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
        with closing(self._open_other(target)) as other:
            return _copy_all(self._database, other, progress)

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
            lacking = set(metadata.tables) - source.tables()
            for table in (table for table in metadata.sorted_tables if table.name not in lacking):
                writing.execute(delete(table)) if table in CACHES else None
                sent, arrived, counts[table.name] = sha256(), sha256(), 0
                for page in _pages(source, table):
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
        if seals.name in lacking:  # as its upgrade would have done
            seal_everything(target)
            writing.execute(insert(tally_changes), {"sort_key": ""})
    return counts


def _pages(database: Database, table: Table) -> Iterator[list[tuple[Any, ...]]]:
    found = pages(database, select(table), list(table.primary_key), _PAGE)
    return ([tuple(row) for row in page] for page in found)
