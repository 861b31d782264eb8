import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from threading import RLock
from typing import Any

from sqlalchemy import Connection, Select, Table, insert
from sqlalchemy.dialects.sqlite import dialect
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql import ClauseElement

from gurka.domain.errors.store_error import StoreError
from gurka.persistence.database import Database
from gurka.persistence.sqlite_engine import BUSY_SECONDS, because, engine_for, in_words

_VALUES = 5000  # in one statement; SQLite allows 32,766


class SqliteDatabase(Database):
    """One held connection, which threads take in turns."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        self._path = path
        self._read_only = read_only
        self._turn = RLock()
        self._seen: object = None
        with self._errors_in_words():
            self._connection = engine_for(path, read_only).connect()
        self._driver: Any = self._connection.connection.dbapi_connection

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self._turn, self._errors_in_words(), self._transaction("BEGIN"):
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # A deferred transaction that reads and then writes would fail at once when busy.
        with self.alone(), self._transaction("BEGIN IMMEDIATE"):
            yield self._connection

    @contextmanager
    def alone(self) -> Iterator[Connection]:
        """The connection, outside a transaction, while no other Gurka process may write.

        In many SQLite releases a write that races another connection's checkpoint can lose
        commits. Checkpoints run inside COMMIT, so a file lock held through it rules that out.
        """
        if self._read_only:
            raise because(self._path, sqlite3.SQLITE_READONLY)
        with self._turn, self._errors_in_words(), self._lock.acquire(poll_interval=0.002):
            yield self._connection

    def fetch(self, statement: ClauseElement, values: Mapping[str, Any]) -> Sequence[Any]:
        with self._turn:
            try:
                rows: list[Any] = self._driver.execute(_compiled(statement), values).fetchall()
            except sqlite3.Error as error:
                raise in_words(self._path, error) from error
        return rows

    def among(self, query: Select[Any], keys: Collection[object]) -> Sequence[Any]:
        wanted, rows = list(keys), list[Any]()
        with self._turn, self._errors_in_words():
            for start in range(0, len(wanted), _VALUES):
                some = wanted[start : start + _VALUES]
                rows += self._driver.execute(f"{_among(query)} ({'?,' * len(some)}NULL)", some)
        return rows

    def changed(self) -> bool:
        with self._turn, self._errors_in_words():
            before, self._seen = self._seen, self._driver.execute("PRAGMA data_version").fetchone()
        return bool(before != self._seen)

    def insert(self, table: Table, rows: Sequence[tuple[Any, ...]]) -> None:
        if rows:
            self._driver.executemany(_inserting(table), rows)

    def erase(self) -> None:
        # Deleted text is zeroed as it goes, but older pages linger in the write-ahead log.
        with self.alone():
            self._driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def close(self) -> None:
        with self._turn:
            self._connection.close()

    @cached_property
    def _lock(self) -> Any:
        from filelock import FileLock  # only writers pay for the import

        return FileLock(f"{self._path}.lock", timeout=BUSY_SECONDS)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self._driver.in_transaction:
            yield
            return
        try:
            self._driver.execute(begin)
            yield
            self._driver.execute("COMMIT")
        finally:
            if self._driver.in_transaction:
                self._driver.execute("ROLLBACK")

    @contextmanager
    def _errors_in_words(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise in_words(self._path, error.orig) from error
        except sqlite3.Error as error:
            raise in_words(self._path, error) from error
        except TimeoutError as error:
            raise because(self._path, sqlite3.SQLITE_BUSY) from error
        except OSError as error:
            words = f"The database {self._path} cannot be written: {error.strerror}."
            raise StoreError(words, "read_only") from error


@cache
def _compiled(statement: ClauseElement) -> str:
    return str(statement.compile(dialect=dialect(paramstyle="named")))


@cache
def _inserting(table: Table) -> str:
    return str(insert(table).compile(dialect=dialect()))


@cache
def _among(query: Select[Any]) -> str:
    sql = query.compile(dialect=dialect(), compile_kwargs={"literal_binds": True})
    return f"{sql} WHERE {query.selected_columns[0]} IN"
