"""Connections to PostgreSQL, and their errors in words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from gurka.domain.errors.store_error import StoreError
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.persistence.postgres.urls import shown_url
from gurka.persistence.sqlite.connections import BUSY_SECONDS

try:
    import psycopg
except ImportError:
    _HOW = "In a clone of Gurka, run: pip install '.[postgresql]'"
    raise StoreError(f"PostgreSQL needs the package psycopg. {_HOW}", "cannot_open") from None

# So that a database that has vanished from the network is noticed in seconds.
_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
    "application_name": "gurka",
}
_SESSION = f"""
SET lock_timeout = '{BUSY_SECONDS}s'; SET idle_in_transaction_session_timeout = '5min';
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off'"""
_CAUSES = {
    "55P03": ("locked", "is locked by another program. Close that, and try again."),
    "53100": ("disk_full", "is on a full disk. Free some space, and try again."),
    "57014": ("timed_out", "cancelled a statement. If it ran too long, raise statement_timeout."),
    "25006": ("read_only", "is read-only."),
    "42501": ("read_only", "does not let this user do that. Grant it the rights to the schema."),
}


def open_connection(parameters: dict[str, Any]) -> Connection:
    """In autocommit, because `PostgresDatabase` says BEGIN itself."""
    engine = create_engine(
        "postgresql+psycopg://",
        connect_args={**_DEFAULTS, **parameters, "client_encoding": "utf8"},
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
        use_native_hstore=False,
    )
    connection = engine.connect()
    driver: Any = connection.connection.dbapi_connection
    try:
        if driver.info.parameter_status("server_encoding") != "UTF8":
            raise StoreError(
                f"The database {shown_url(parameters)} must have the encoding UTF8.", "foreign"
            )
        driver.execute(_SESSION)
    except BaseException:
        connection.invalidate()
        raise
    return connection


@contextmanager
def postgres_errors(name: str) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, psycopg.Error) as error:
        cause = getattr(error, "orig", error)
        state, said = getattr(cause, "sqlstate", None) or "", " ".join(str(cause).split())[:300]
        if state == "40P01":  # two groups of moves met, and this one gave way
            raise VersionConflict("Another writer was first.") from error
        code, words = _CAUSES.get(state) or _other_cause(cause, state, said)
        raise StoreError(f"The database {name} {words}", code) from error


def _other_cause(error: object, state: str, said: str) -> tuple[str, str]:
    if state in ("XX001", "XX002"):
        return "damaged_database", f"is damaged ({said}). Restore it from a backup."
    # psycopg also calls it operational when a server that answers is out of memory, and so on.
    operational = isinstance(error, psycopg.OperationalError | psycopg.InterfaceError)
    if operational and (not state or state.startswith(("08", "57P"))):
        return "cannot_open", f"cannot be reached: {said}"
    return "store_error", f"failed: {said}"
