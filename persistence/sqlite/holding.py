"""Noticing that a database's file has been taken away while it is in use.

SQLite goes on writing to a file that has lost its name, and lays the old file's write-ahead log
over whatever takes that name. So a database's users share a lock on a file beside it, in which the
first writes down what file they mean. Whoever finds that file gone says so there.

Only SQLite may open the database or its -shm file: closing any other handle would drop its locks.
"""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from shutil import copy

import msgspec

from gurka.domain.errors.store_error import StoreError
from gurka.persistence.sqlite.connections import BUSY_SECONDS, file_uri
from gurka.persistence.sqlite.file_lock import join_users, leave_users, share
from gurka.persistence.sqlite.file_mark import FileMark
from gurka.persistence.sqlite.held_file import HeldFile

_OVERWRITTEN = "overwritten"
_GONE = b"gone"


def hold(path: Path, read_only: bool) -> HeldFile:
    """Creates a missing file, unless others are still using the one that was there."""
    handle, first = (None, True) if read_only else join_users(in_use_file(path), BUSY_SECONDS)
    try:
        if first:
            mode = "ro" if read_only else "rwc"
            sqlite3.connect(f"{file_uri(path)}?mode={mode}", uri=True).close()
            mark = _present_mark(path)
            if handle is not None:
                os.ftruncate(handle, 0)
                with suppress(OSError):  # on a full disk it can still be read
                    os.write(handle, msgspec.json.encode(mark))
                share(handle)
        else:
            mark = _noted(handle) or _present_mark(path)
        if fate_of(held := HeldFile(path, mark, handle)):
            raise gone(held)
    except BaseException:
        leave_users(in_use_file(path), handle)
        raise
    return held


def release(held: HeldFile) -> None:
    handle, held.in_use = held.in_use, None
    leave_users(in_use_file(held.path), handle)


def fate_of(held: HeldFile) -> str | None:
    """None while the file is in its place. That costs one `stat`, unless the file has changed."""
    if held.fate:
        return held.fate
    try:
        found = held.path.stat()
        if (seen := (found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns)) == held.seen:
            return None
        known, now = held.mark, _mark(held.path, found)
    except (FileNotFoundError, NotADirectoryError):
        held.fate = "moved or deleted"
        return held.fate
    if now.identity != known.identity or is_settled(held):
        held.fate = "replaced"
    elif now.growth < known.growth:
        held.fate = _OVERWRITTEN
    else:
        held.mark, held.seen = now, seen
    return held.fate


def is_settled(held: HeldFile) -> bool:
    """Whether one of its users has found the file gone, and has dealt with its log."""
    return held.in_use is not None and os.pread(held.in_use, len(_GONE), 0) == _GONE


def settle(held: HeldFile, connection: sqlite3.Connection) -> None:
    """Under the writers' lock: leave no log that could be laid over the next file."""
    if is_settled(held):
        return
    unfinished = True
    if held.fate != _OVERWRITTEN:
        # The connection still has the old file open, so under any new name that one is made whole.
        with suppress(sqlite3.Error):
            unfinished = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    log = Path(f"{held.path}-wal")
    if unfinished and log.exists() and log.stat().st_size:
        held.kept_log = copy(log, f"{kept_name(held.path, 'loss')}-wal")
        os.truncate(log, 0)  # or the last connection to close would write it out
    if held.in_use is not None:
        fields = (_GONE, held.fate or "", held.kept_log)
        os.pwrite(held.in_use, b"".join(os.fsencode(field) + b"\0" for field in fields), 0)


def gone(held: HeldFile) -> StoreError:
    """In the words of whoever first found it gone."""
    fate, log = held.fate, held.kept_log
    if held.in_use is not None and len(fields := os.pread(held.in_use, 8192, 0).split(b"\0")) > 3:
        fate, log = map(os.fsdecode, fields[1:3])
    kept = f" The write-ahead log that it had is kept as {log}." if log else ""
    return StoreError(
        f"The database {held.path} was {fate} while in use, so nothing more is read or stored."
        " Stop everything that has it open, and start again. To put a backup in its place, use"
        " `gurka db restore FILE` before you start." + kept,
        "replaced",
    )


def in_use_file(path: Path) -> str:
    return f"{path}.in-use"


def kept_name(path: Path, occasion: str) -> Path:
    """A name that nothing has yet, for what was at `path` before the occasion."""
    name = stem = f"{path}.before-{occasion}-{time.strftime('%Y%m%d-%H%M%S')}"
    number = 1
    while os.path.lexists(name) or os.path.lexists(f"{name}-wal"):
        name = f"{stem}.{(number := number + 1)}"
    return Path(name)


def _noted(handle: int | None) -> FileMark | None:
    note = b"" if handle is None else os.pread(handle, 200, 0)
    try:
        return msgspec.json.decode(note, type=FileMark)
    except msgspec.DecodeError:
        return None


def _present_mark(path: Path) -> FileMark:
    return _mark(path, path.stat()) if path.exists() else FileMark((0, 0), (0, 0))


def _mark(path: Path, found: os.stat_result) -> FileMark:
    # As immutable, the file is read without its log.
    with closing(sqlite3.connect(f"{file_uri(path)}?mode=ro&immutable=1", uri=True)) as bare:
        try:
            # Amid a checkpoint the header may count pages that are not there yet.
            bare.execute("PRAGMA writable_schema=ON")
            bare.execute("BEGIN")
            (changes,), (pages,) = (
                bare.execute(f"PRAGMA {name}").fetchone()
                for name in ("schema_version", "page_count")
            )
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
                raise
            changes = pages = 0
    return FileMark((found.st_dev, found.st_ino), (changes, pages))
