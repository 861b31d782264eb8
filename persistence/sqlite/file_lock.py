"""Locks between processes, which the system lets go of if their holder dies."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path


def take_lock(path: str, seconds: float) -> Callable[[], None]:
    """Returns the function that releases it. Raises `TimeoutError` if it cannot be had in time."""
    if sys.platform == "win32":
        from filelock import FileLock

        (lock := FileLock(path)).acquire(seconds, 0.002)
        return lock.release
    # Elsewhere that library's bookkeeping would cost more than all the rest of a move.
    import fcntl

    handle, deadline = os.open(path, os.O_RDONLY | os.O_CREAT, 0o666), time.monotonic() + seconds
    try:
        while True:
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return partial(os.close, handle)
            except BlockingIOError:
                if time.monotonic() > deadline:
                    raise TimeoutError from None
                time.sleep(0.001)
    except BaseException:
        os.close(handle)
        raise


def join_users(path: str, seconds: float) -> tuple[int | None, bool]:
    """A handle that holds the lock, and whether it is the first. The first has it alone.

    There is no handle where the file cannot be made, or on Windows, which lets nobody move an open
    database. Raises `TimeoutError` if another keeps the lock to itself.
    """
    if sys.platform == "win32":
        return None, True
    import fcntl

    deadline = time.monotonic() + seconds
    while True:
        try:
            handle = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return None, True
        for kind in (fcntl.LOCK_EX, fcntl.LOCK_SH):
            try:
                fcntl.flock(handle, kind | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            except OSError:  # a file system without such locks
                os.close(handle)
                return None, True
            if _is_at(path, handle):  # the last user may just have removed it
                return handle, kind == fcntl.LOCK_EX
        os.close(handle)
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.001)


def share(handle: int) -> None:
    """Let other users join the first."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_SH)


def leave_users(path: str, handle: int | None) -> None:
    """The last to leave removes the file."""
    if handle is None or sys.platform == "win32":
        return
    import fcntl

    with suppress(OSError):
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if _is_at(path, handle):
            Path(path).unlink()
    os.close(handle)


def _is_at(path: str, handle: int) -> bool:
    try:
        return os.path.samestat(Path(path).stat(), os.fstat(handle))
    except OSError:
        return False
