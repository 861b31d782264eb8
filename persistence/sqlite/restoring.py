"""Putting a backup in a database's place, which need not be sound or even there."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gurka.domain.errors.refused import Refused
from gurka.persistence.schema import REVISIONS, VERSION_TABLE
from gurka.persistence.sqlite.connections import BUSY_SECONDS, connect, file_uri, in_words
from gurka.persistence.sqlite.file_lock import join_users, leave_users
from gurka.persistence.sqlite.holding import in_use_file, kept_name
from gurka.persistence.tables import events, heads, players

_SIDE_FILES = ("-wal", "-journal")


def restore_file(path: Path, backup: Path) -> Path | None:
    """Returns the name under which the old database is kept, if there was one."""
    if backup.is_dir():
        raise Refused(f"{backup.resolve()} is a folder. Name a backup's file.", "bad_backup")
    if not backup.is_file():
        raise Refused(f"There is no file {backup}.", "bad_backup")
    if path.exists() and path.samefile(backup):
        raise Refused(f"{backup} is the database itself. Name a backup.", "bad_backup")
    try:
        handle, alone = join_users(in_use_file(path), BUSY_SECONDS)
    except TimeoutError:
        handle, alone = None, False
    try:
        if not alone:
            raise _in_use(path)
        with TemporaryDirectory(".part", path.name, path.parent) as folder:
            _copy_checked(backup, part := Path(folder) / path.name)
            if _is_open_elsewhere(path):
                raise _in_use(path)
            return _swap(path, part)
    except OSError as error:
        raise Refused(f"Cannot replace {path}: {error.strerror}.", "cannot_write") from None
    finally:
        leave_users(in_use_file(path), handle)


def _in_use(path: Path) -> Refused:
    words = f"The database {path} is in use. Stop the server, and all else that has it open."
    return Refused(words, "in_use")


def _copy_checked(backup: Path, part: Path) -> None:
    """It is the copy that is checked, since that is what will be used."""
    part.touch(0o600)  # it holds live hands
    # Unless it has a log already, reading it must not leave one.
    mode = "ro" if Path(f"{backup.resolve()}-wal").exists() else "ro&immutable=1"
    try:
        with (
            closing(sqlite3.connect(f"{file_uri(backup)}?mode={mode}", uri=True)) as source,
            closing(connect(part, read_only=False)) as copy,
        ):
            source.execute("PRAGMA schema_version")  # the backup call would wait for ever on a lock
            source.backup(copy)
            if flaw := _flaw(copy):
                raise _unfit(backup, flaw)
            # This raises its change counter above a backup's: see `FileMark`.
            copy.executescript("CREATE VIEW gurka_restored AS SELECT 1; DROP VIEW gurka_restored")
            copy.execute("PRAGMA journal_mode=WAL")
    except sqlite3.Error as error:
        cause = (getattr(error, "sqlite_errorcode", None) or 0) & 0xFF
        if cause in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise in_words(part.parent.parent / part.name, error) from error
        problem = "is damaged" if cause == sqlite3.SQLITE_CORRUPT else "cannot be read"
        raise _unfit(backup, f"{problem} ({error})") from None


def _flaw(copy: sqlite3.Connection) -> str | None:
    names = {name for (name,) in copy.execute("SELECT name FROM sqlite_master")}
    if VERSION_TABLE not in names:
        return "is not a Gurka database"
    if (verdict := copy.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        return f"is damaged ({' '.join(verdict.split())})"
    if not (found := copy.execute(f"SELECT version_num FROM {VERSION_TABLE}").fetchone()):
        return "is damaged (it has no format)"
    if found[0] not in REVISIONS:
        return "is from a newer Gurka"
    missing = [table.name for table in (heads, events, players) if table.name not in names]
    return f"is damaged (it has no table {missing[0]})" if missing else None


def _unfit(backup: Path, flaw: str) -> Refused:
    return Refused(f"{backup} {flaw}, so nothing was changed.", "bad_backup")


def _is_open_elsewhere(path: Path) -> bool:
    """By an older Gurka or another program. If not, this also moves its log into the file."""
    if not path.exists() or not path.stat().st_size:  # SQLite would delete an empty file's log
        return False
    try:
        with closing(sqlite3.connect(f"{file_uri(path)}?mode=rw", 0, uri=True)) as probe:
            probe.execute("PRAGMA locking_mode=EXCLUSIVE")
            probe.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def _swap(path: Path, part: Path) -> Path | None:
    kept = kept_name(path, "restore")
    with suppress(OSError, AttributeError):  # a server's own user must still get in after sudo
        like = (path if path.exists() else path.parent).stat()
        if path.exists():
            part.chmod(like.st_mode & 0o777 | 0o600)
        os.chown(part, like.st_uid, like.st_gid)
    Path(f"{path}-shm").unlink(missing_ok=True)  # only an index, which SQLite makes again
    present = [end for end in ("", *_SIDE_FILES) if Path(f"{path}{end}").exists()]
    for end in present:
        if end or not _linked(path, kept):
            Path(f"{path}{end}").rename(f"{kept}{end}")
    part.replace(path)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    return Path(f"{kept}{present[0]}") if present else None


def _linked(path: Path, second: Path) -> bool:
    """With a second name it can be replaced in one step, and there is always a database."""
    try:
        os.link(path, second)
    except OSError:  # not every file system has links
        return False
    return True
