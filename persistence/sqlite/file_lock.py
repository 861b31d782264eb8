"""A lock between processes, which the system lets go of if its holder dies."""

import os
import sys
import time
from collections.abc import Callable
from functools import partial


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
