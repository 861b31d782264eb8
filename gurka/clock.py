"""The time, in microseconds since 1970."""

import threading
import time

_SET_BACK = 1_000_000  # further back than this, the system's clock has been corrected
_turn = threading.Lock()  # so that no two threads get the same reading
_last = 0


def now() -> int:
    """Never the same twice, even where the clock is coarse: matches are rated in this order."""
    global _last
    with _turn:
        read = time.time_ns() // 1000
        _last = _last + 1 if _last - _SET_BACK < read <= _last else read
        return _last
