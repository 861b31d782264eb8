"""Connections to a SQLite file, set up so that a commit is durable, and their errors in words."""

import os
import sqlite3
import time
from pathlib import Path, PurePath

from sqlalchemy import URL, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import ArgumentError

from gurka.domain.errors.store_error import StoreError

BUSY_SECONDS = 5.0

_CAUSES = {
    sqlite3.SQLITE_BUSY: ("locked", "is locked by another program. Close that, and try again."),
    sqlite3.SQLITE_READONLY: ("read_only", "is read-only. Make it and its folder writable."),
    sqlite3.SQLITE_FULL: ("disk_full", "is on a full disk. Free some space, and try again."),
    sqlite3.SQLITE_NOTADB: ("foreign", "is not a database, or is damaged. Name another with --db."),
    sqlite3.SQLITE_CANTOPEN: ("cannot_open", "cannot be opened. Check that you may write there."),
    sqlite3.SQLITE_IOERR: ("disk_error", "met a disk error. Check the disk and its free space."),
}
# Damage that SQLite has no code for: text that is not text, and parts of the schema that are gone.
_DAMAGE = ("Could not decode to UTF-8", "no such table", "no such column", "malformed")


def locate(target: str) -> tuple[Path, bool]:
    """The file that a path or SQLAlchemy URL names, and whether it may only be read."""
    try:
        url = make_url(target) if "://" in target else URL.create("sqlite", database=target)
    except (ArgumentError, ValueError):
        raise StoreError("The database is neither a path nor a SQLAlchemy URL.") from None
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise StoreError("The database must be a SQLite file, or postgresql://USER@HOST/NAME.")
    path = Path((url.database or "").removeprefix("file:")).expanduser().resolve()
    if not path.parent.is_dir() or path.is_dir():
        problem = "is a folder" if path.is_dir() else "is in a folder that does not exist"
        raise StoreError(f"The database {path} {problem}.", "cannot_open")
    return path, url.query.get("mode") == "ro" or _is_protected(path)


def file_uri(path: PurePath) -> str:
    """SQLite refuses a host in it, so a Windows network path goes after an empty one."""
    uri = (path if path.is_absolute() else Path(path).absolute()).as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def connect(path: Path, read_only: bool) -> sqlite3.Connection:
    if sqlite3.sqlite_version_info < (3, 35):
        raise StoreError(f"Gurka needs SQLite 3.35, and this Python has {sqlite3.sqlite_version}.")
    if path.is_file() and path.stat().st_size == 1:  # SQLite would take it for empty, and overwrite
        raise because(path, sqlite3.SQLITE_NOTADB)
    mode = "ro" if read_only else "rwc"
    if _is_protected(path) and not Path(f"{path}-wal").exists():
        # Nobody has it open. Otherwise SQLite would need side files, and leave them read-only.
        mode = "ro&immutable=1"
    connection = sqlite3.connect(
        f"{file_uri(path)}?mode={mode}",
        uri=True,
        timeout=BUSY_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        cached_statements=512,
    )
    try:
        # Without recursive_triggers, INSERT OR REPLACE gets past the append-only triggers.
        for pragma in (
            "synchronous=FULL",
            "foreign_keys=ON",
            "recursive_triggers=ON",
            "secure_delete=ON",
            "wal_autocheckpoint=8000",  # a checkpoint holds up every table, so make them rare
        ):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def switch_to_wal(connection: sqlite3.Connection) -> None:
    # At 4096, a match's first event would spill into a page of its own.
    connection.execute("PRAGMA page_size=8192")
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            # The switch ignores the busy timeout when another process is reading the new file.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _is_protected(path: Path) -> bool:
    return os.access(path, os.F_OK) and not all(os.access(p, os.W_OK) for p in (path, path.parent))


def engine_for(path: Path, read_only: bool) -> Engine:
    """In autocommit, because `SqliteDatabase` says BEGIN IMMEDIATE itself."""
    engine = create_engine(
        "sqlite://",
        creator=lambda: connect(path, read_only),
        poolclass=NullPool,
        isolation_level="AUTOCOMMIT",
    )
    event.listen(engine, "handle_error", _stay_connected)
    return engine


def _stay_connected(context: ExceptionContext) -> None:
    """SQLAlchemy would take Ctrl-C for a lost connection, and close it."""
    context.is_disconnect = False


def in_words(path: Path, error: BaseException | None) -> StoreError:
    cause = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
    if cause in _CAUSES:
        return because(path, cause)
    said = str(error).rstrip(".")
    if cause == sqlite3.SQLITE_CORRUPT or said.startswith(_DAMAGE):
        return damaged(path, said)
    if cause == sqlite3.SQLITE_CONSTRAINT:
        return StoreError(f"The database {path} refused the change: {said}.")
    if isinstance(error, sqlite3.ProgrammingError) and "closed database" in said:
        return StoreError(f"The database {path} has been closed. Open it again.", "closed")
    return StoreError(f"The database {path} failed: {said}.")


def damaged(path: Path, how: str) -> StoreError:
    words = f"The database {path} is damaged ({how}). Restore it from a backup"
    return StoreError(f"{words}, with `gurka db restore FILE`.", "damaged_database")


def because(path: Path, cause: int) -> StoreError:
    code, words = _CAUSES[cause]
    return StoreError(f"The database {path} {words}", code)
