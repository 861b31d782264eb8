"""Running use cases on several processes, each with an engine of its own."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from gurka.domain.errors.gurka_error import GurkaError
from gurka.service.ports.engine import Engine

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
_engine: Engine  # set in each worker


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def worker_pool(
    make_engine: Callable[[], Engine], jobs: int, niceness: int = 0, own_group: bool = False
) -> "Executor":
    """With `own_group`, a worker can be killed together with the processes that it starts."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    jobs = min(jobs, 61) if sys.platform == "win32" else jobs  # all that Windows can wait on
    # Spawned, not forked: a child must not inherit an open database connection.
    return ProcessPoolExecutor(
        jobs, get_context("spawn"), _begin, (make_engine, niceness, own_group)
    )


def call_with_engine(work: Callable[[Engine, Any], T], about: object) -> T:
    return work(_engine, about)


def in_parallel(
    make_engine: Callable[[], Engine],
    work: Callable[[Engine, Any], T],
    items: Iterable[object],
    jobs: int,
) -> Iterator[T]:
    """Results come in order, and only a few run ahead, so memory stays flat."""
    from concurrent.futures import BrokenExecutor

    pool = worker_pool(make_engine, jobs)
    running: deque[Future[T]] = deque()
    try:
        for item in items:
            with _interrupts_held():
                running.append(pool.submit(call_with_engine, work, item))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor:
        raise GurkaError("A worker process was killed.") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits the mask, so Ctrl-C cannot reach it while it is still starting."""
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask(signal.SIG_BLOCK, {signal.SIGINT}) if mask else None
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)


def _begin(make_engine: Callable[[], Engine], niceness: int, own_group: bool) -> None:
    global _engine
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    if own_group and sys.platform != "win32":
        os.setpgid(0, 0)  # not a session, which Linux would schedule regardless of its niceness
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _engine = make_engine()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)
