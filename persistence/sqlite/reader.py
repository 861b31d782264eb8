import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gurka.domain.errors.bad_input import BadInput
from gurka.persistence.sqlite.connections import connect, in_words
from gurka.service.maintenance.sql_reader import Rows, SqlReader

_READS = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION)
_PRAGMAS = ("table_info", "table_xinfo", "table_list", "index_list", "integrity_check")
_MISTAKES = (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_MISMATCH)


class SqliteReader(SqlReader):
    """A read-only connection could still ATTACH a file or VACUUM INTO one: hence the authorizer."""

    def __init__(self, path: Path, confirm: Callable[[], None]) -> None:
        self._path, self._confirm = path, confirm

    @contextmanager
    def query(self, sql: str) -> Iterator[Rows]:
        self._confirm()
        refused = []

        def authorize(action: int, subject: str | None, *_: object) -> int:
            reads = action in (*_READS, sqlite3.SQLITE_RECURSIVE)
            describes = action == sqlite3.SQLITE_PRAGMA and (subject or "").lower() in _PRAGMAS
            # A table-valued function such as json_each asks for this, and writes nothing.
            declares = action == sqlite3.SQLITE_UPDATE and subject == "sqlite_master"
            if reads or describes or declares:
                return sqlite3.SQLITE_OK
            refused.append(action)
            return sqlite3.SQLITE_DENY

        try:
            with closing(connect(self._path, read_only=True)) as connection:
                connection.set_authorizer(authorize)
                # Running any Python now and then lets Ctrl-C stop a long query.
                connection.set_progress_handler(lambda: 0, 100_000)
                cursor = connection.execute(sql)
                if cursor.description is None:
                    raise BadInput("That is not a query. Try: SELECT * FROM matches", "bad_sql")
                yield [column[0] for column in cursor.description], cursor
        except (sqlite3.Error, UnicodeEncodeError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None
            if refused:
                raise BadInput("gurka sql only reads. Give it a SELECT.", "read_only") from None
            if code in _MISTAKES:
                raise BadInput(f"The query failed: {str(error).rstrip('.')}.", "bad_sql") from None
            raise in_words(self._path, error) from error
