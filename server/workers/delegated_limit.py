import sys
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any, TypeVar

from gurka.domain.errors.needs_rule_thread import NeedsRuleThread
from gurka.domain.errors.too_slow import TooSlow
from gurka.domain.rules.time_limit import TimeLimit
from gurka.records.games.interrupting import interrupt, too_slow

T = TypeVar("T")
_Calls = SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None]
_PROMPT = 0.02  # seconds, within which a healthy rule answers
_SHORT_TURNS = 0.0002  # seconds for which a thread keeps the interpreter while a rule is slow
_PATIENCE = 0.25  # seconds, after which a call lingers
_MOST_LINGERING = 12  # calls of one rule, each of which holds a rule thread
_MOST_STUCK = 256  # threads, for one rule


class DelegatedLimit(TimeLimit):
    """A server's limit for rules. Only a thread that is `allowed` may wait for one.

    It hands each call to a deputy thread, which can be left behind if the call blocks. So the
    caller always comes back, to undo its transaction and free its connection.
    """

    def __init__(self, milliseconds: int) -> None:
        self._milliseconds = milliseconds
        self._here = threading.local()
        self._stuck: dict[str, list[threading.Thread]] = defaultdict(list)
        self._slow_calls, self._usual_turns = 0, sys.getswitchinterval()
        self._lingering = Counter[str]()
        self._lock = threading.Lock()  # for the three lines above

    @contextmanager
    def allowed(self) -> Iterator[None]:
        """Within this, the current thread may call rules."""
        self._here.allowed, self._here.deputy = True, None
        try:
            yield
        finally:
            self._here.allowed = False
            if self._here.deputy:
                self._here.calls.put(None)

    def call(self, who: str, work: Callable[[], T]) -> T:
        here = self._here
        if getattr(here, "is_deputy", False):
            return work()
        if not getattr(here, "allowed", False):
            raise NeedsRuleThread
        if self._count_stuck(who) >= _MOST_STUCK:
            raise TooSlow(f"{who} has hung too often, and is not asked until some calls return.")
        if not here.deputy:
            here.calls = _Calls()
            here.deputy = threading.Thread(None, self._serve, "rule", (here.calls,), daemon=True)
            here.deputy.start()
        answer = Future[T]()
        here.calls.put((answer, work))
        if not (late := self._wait_for(who, answer)):
            return answer.result()
        deputy, here.deputy = here.deputy, None
        interrupt(deputy.ident)
        here.calls.put(None)
        with self._lock:
            self._stuck[who].append(deputy)
        raise late

    def _count_stuck(self, who: str) -> int:
        with self._lock:
            self._stuck[who] = [thread for thread in self._stuck[who] if thread.is_alive()]
            return len(self._stuck[who])

    def _wait_for(self, who: str, answer: Future[Any]) -> TooSlow | None:
        """Why the answer is given up on, if it is."""
        if wait([answer], _PROMPT).done:
            return None
        seconds = self._milliseconds / 1000
        # A busy loop would keep the interpreter for 5 ms each time another thread let go of it.
        self._note_slow_calls(+1)
        try:
            if wait([answer], min(seconds, _PATIENCE) - _PROMPT).done:
                return None
            with self._room_to_linger(who) as room:
                if not room:
                    return TooSlow(f"{who} is slow in too many calls at once, and was stopped.")
                done = wait([answer], seconds - _PATIENCE).done
            return None if done else too_slow(who, self._milliseconds)
        finally:
            self._note_slow_calls(-1)

    @contextmanager
    def _room_to_linger(self, who: str) -> Iterator[bool]:
        with self._lock:
            room = self._lingering[who] < _MOST_LINGERING
            self._lingering[who] += room
        try:
            yield room
        finally:
            with self._lock:
                self._lingering[who] -= room

    def _note_slow_calls(self, change: int) -> None:
        with self._lock:
            if not self._slow_calls:
                self._usual_turns = sys.getswitchinterval()
            self._slow_calls += change
            sys.setswitchinterval(_SHORT_TURNS if self._slow_calls else self._usual_turns)

    def _serve(self, calls: _Calls) -> None:
        self._here.is_deputy = True
        while call := calls.get():
            answer, work = call
            try:
                answer.set_result(work())
            except BaseException as error:  # `RoundsForgotten` must reach the store
                if not answer.done():
                    answer.set_exception(error)
