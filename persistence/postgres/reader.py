import re
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from gurka.domain.errors.bad_input import BadInput
from gurka.persistence.postgres.connections import open_connection, postgres_errors
from gurka.persistence.postgres.urls import parameters_of, shown_url
from gurka.service.maintenance.sql_reader import Rows, SqlReader

# A read-only transaction still runs these, and no rollback undoes them. This guards against
# accidents: whoever can run `gurka sql` can also run psql.
_ACTS = re.compile(
    r"""\b( pg_(terminate|cancel|log)_\w+ | pg_(try_)?advisory_\w+ | pg_stat_\w*reset\w*
    | pg_(create|drop|copy)_\w+ | pg_(reload_conf|rotate_logfile|switch_wal|promote)
    | pg_(backup_(start|stop)|wal_replay_(pause|resume)|file_(write|rename|unlink))
    | pg_logical_(emit|slot_get)_\w+ | pg_replication_(slot|origin)_\w+ | lo_export | dblink\w*
    )"?\s*\(""",
    re.IGNORECASE | re.VERBOSE,
)


class PostgresReader(SqlReader):
    """A cursor takes only one query, and its transaction is read-only and never committed."""

    def __init__(self, target: str) -> None:
        self._parameters = parameters_of(target)

    @contextmanager
    def query(self, sql: str) -> Iterator[Rows]:
        if acts := _ACTS.search(sql):
            raise BadInput(f"gurka sql only reads, and {acts[1]} does more.", "read_only")
        with postgres_errors(shown_url(self._parameters)):
            connection = open_connection(self._parameters)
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
