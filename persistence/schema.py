"""Creating, recognising and upgrading a database. What is not ours is never written to."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from gurka.domain.errors.store_error import StoreError
from gurka.domain.wording import quoted
from gurka.persistence.database import Database
from gurka.persistence.sqlite_engine import BUSY_SECONDS
from gurka.persistence.tables import metadata

if TYPE_CHECKING:
    from alembic.config import Config

# Oldest first. Listed here because importing Alembic to ask would slow every command by half.
REVISIONS = ("0001",)
SCRIPTS = "gurka:migrations"
VERSION_TABLE = "gurka_schema"


def make_current(
    database: Database,
    alone: Callable[[], AbstractContextManager[Connection]],
    path: Path,
    revisions: tuple[str, ...] = REVISIONS,
    scripts: str = SCRIPTS,
) -> None:
    with database.reading() as connection:
        if _revision(connection, path, revisions) == revisions[-1]:
            return
    from alembic import command

    with alone() as connection:
        found = _revision(connection, path, revisions)  # another process may have been first
        if found is None:
            _switch_to_wal(connection)
        elif found != revisions[-1]:
            copy = path.with_name(f"{path.name}.before-{revisions[-1]}")
            copy.unlink(missing_ok=True)  # left by an upgrade that was cut short
            connection.exec_driver_sql("VACUUM INTO ?", (str(copy),))
        with database.writing() as transaction:
            command.upgrade(alembic_config(transaction, scripts), revisions[-1])


def alembic_config(connection: Connection, scripts: str = SCRIPTS) -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    config.attributes.update(connection=connection, metadata=metadata, version_table=VERSION_TABLE)
    return config


def _revision(connection: Connection, path: Path, known: tuple[str, ...]) -> str | None:
    """None for an empty database."""
    names = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
    if not names:
        return None
    if VERSION_TABLE not in names:
        words = f"The database {path} belongs to another program. Name another with --db."
        raise StoreError(words, "foreign")
    found = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if found is None:
        raise StoreError(f"The database {path} is damaged: it has no format.", "damaged_database")
    if found not in known:
        words = (
            f"The database {path} is from a newer Gurka (format {quoted(found)}). Upgrade Gurka."
        )
        raise StoreError(words, "newer")
    return str(found)


def _switch_to_wal(connection: Connection) -> None:
    # At 4096, a match's first event would spill into a page of its own.
    connection.exec_driver_sql("PRAGMA page_size=8192")
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
            return
        except OperationalError as error:
            # The switch ignores the busy timeout when another process is reading the new file.
            busy = getattr(error.orig, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY
            if not busy or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
