from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from gurka.domain.errors.bad_input import BadInput
from gurka.persistence.postgres.connections import (
    open_connection,
    postgres_errors,
    postgres_url,
    shown_url,
)
from gurka.service.maintenance.sql_reader import Rows, SqlReader


class PostgresReader(SqlReader):
    """A cursor takes only one query, and its transaction is read-only and never committed."""

    def __init__(self, target: str) -> None:
        self._url = postgres_url(target)

    @contextmanager
    def query(self, sql: str) -> Iterator[Rows]:
        with postgres_errors(shown_url(self._url)):
            connection = open_connection(self._url)
            driver: Any = connection.connection.dbapi_connection
            try:
                driver.execute("BEGIN READ ONLY; SET LOCAL idle_in_transaction_session_timeout = 0")
                with driver.cursor("asked") as cursor:
                    cursor.itersize = 2000
                    cursor.execute(sql)
                    names = [column.name for column in cursor.description or ()]
                    yield names, ([_plain(cell) for cell in row] for row in cursor)
            except Exception as error:
                state = getattr(error, "sqlstate", None) or ""
                if isinstance(error, UnicodeError) or state[:2] in ("0A", "21", "22", "25", "42"):
                    said = str(error).splitlines()[0]
                    raise BadInput(
                        f"The query failed: {said}. gurka sql takes one SELECT.", "bad_sql"
                    ) from None
                raise
            finally:
                connection.invalidate()
                connection.close()


def _plain(cell: object) -> object:
    """As SQLite would give it."""
    if isinstance(cell, Decimal):
        return int(cell) if cell.as_tuple().exponent == 0 else float(cell)
    return cell
