import os
import threading
import time
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakSet

from gurka.domain.rules.time_limit import TimeLimit
from gurka.records.games.interrupting import allow_waking, interrupt, too_slow

T = TypeVar("T")
_TICK = 50  # milliseconds
_GRACE = 1000  # milliseconds for a `finally` to run, before the next interruption


class WatchedLimit(TimeLimit):
    """Calls run on the caller's thread, at almost no cost, and a watchdog interrupts a late one.

    It counts ticks, so that a machine that was suspended is not taken for a call that hung.
    A limit of 0 is none.
    """

    def __init__(self, milliseconds: int) -> None:
        self._milliseconds = milliseconds
        self.start_afresh()
        _LIMITS.add(self)

    def start_afresh(self) -> None:
        """A forked process has no watchdog, and its lock may be held by nobody."""
        self._waited: dict[int, int] = {}  # by thread: the milliseconds that its call has taken
        self._watching = False
        self._lock = threading.Lock()  # so that no thread is interrupted once it has left its call

    def call(self, who: str, work: Callable[[], T]) -> T:
        if (thread := threading.get_ident()) in self._waited or not self._milliseconds:
            return work()
        late = False
        try:
            try:
                self._enter(thread)
                answer = work()
            finally:
                late = self._leave(thread)
        except BaseException:
            if not (late := late or self._leave(thread)):  # the interruption may land in `_leave`
                raise
        if late:
            raise too_slow(who, self._milliseconds)
        return answer

    def _enter(self, thread: int) -> None:
        with self._lock:
            self._waited[thread] = -_TICK  # the next tick may come at once
            if not self._watching:
                allow_waking()
                threading.Thread(target=self._watch, name="watchdog", daemon=True).start()
                self._watching = True

    def _leave(self, thread: int) -> bool:
        with self._lock:
            late = self._waited.get(thread, 0) >= self._milliseconds
            self._waited.pop(thread, None)
        return late

    def _watch(self) -> None:
        while True:
            time.sleep(_TICK / 1000)
            with self._lock:
                if not self._waited:
                    self._watching = False
                    return
                for thread in self._waited:
                    self._waited[thread] += _TICK
                    over = self._waited[thread] - self._milliseconds
                    if over >= 0 and over % _GRACE < _TICK:
                        interrupt(thread)


def _after_fork() -> None:
    for limit in _LIMITS:
        limit.start_afresh()


_LIMITS = WeakSet[WatchedLimit]()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
