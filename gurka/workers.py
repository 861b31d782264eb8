"""Playing batches of simulated matches on several processes."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from threading import Thread

from gurka.domain.errors.gurka_error import GurkaError
from gurka.events.log.commit import Commit
from gurka.service.data.batch import Batch
from gurka.service.ports.kit import Kit
from gurka.service.simulating import play_batch

_kit: Kit  # set in each worker


def play_batches(
    make_kit: Callable[[], Kit], batches: Iterable[Batch], jobs: int
) -> Iterator[list[Commit]]:
    """Results come in order, and only a few run ahead, so memory stays flat."""
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    # Spawned, not forked: a child must not inherit an open SQLite connection.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _begin, (make_kit,))
    running: deque[Future[list[Commit]]] = deque()
    try:
        for batch in batches:
            with _interrupts_held():
                running.append(pool.submit(_play, batch))
            if len(running) > 2 * jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    except BrokenExecutor:
        raise GurkaError("A worker process was killed. Finished batches are stored.") from None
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


def _begin(make_kit: Callable[[], Kit]) -> None:
    global _kit
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    Thread(target=_end_with_parent, daemon=True).start()
    _kit = make_kit()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _play(batch: Batch) -> list[Commit]:
    return play_batch(_kit, batch)
