import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from itertools import count
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.job import Job
from gurka.service.ports.engine import Engine

T = TypeVar("T")
_REMEMBERED = 4096  # queues. One that is forgotten has waited long enough to go first.


class FairBotPool(BotPool):
    """Decides which jobs go on to `processes`, and when.

    `at_once` run together. If there may be more, up to `most`, a job that has run for `patience`
    seconds is taken to hang and stops counting, but one player's bot gets only half of them.
    """

    def __init__(self, processes: BotPool, at_once: int, most: int, patience: float = 0.5) -> None:
        self._processes, self._patience = processes, patience
        self._at_once, self._most = at_once, most
        self._tasks: dict[Hashable, asyncio.Task[Any]] = {}
        self._askers = Counter[asyncio.Task[Any]]()
        self._queues: dict[tuple[bool, str, str], dict[Job, asyncio.Event]] = {}
        self._served = LRUCache[tuple[bool, str, str], int](_REMEMBERED)  # each queue's last turn
        self._turns = count(1)
        self._running: set[Job] = set()
        self._counting: set[Job] = set()

    async def run(self, work: Callable[[Engine, Any], T], about: object, job: Job) -> T:
        if not (task := self._tasks.get(job.key)):
            task = self._tasks[job.key] = asyncio.create_task(self._in_turn(work, about, job))
            task.add_done_callback(lambda _: self._forget(job.key, task))
        self._askers[task] += 1
        try:
            return cast(T, await asyncio.shield(task))
        finally:
            self._askers[task] -= 1
            if not self._askers[task]:
                del self._askers[task]
                # What has begun is left to finish, which costs less than a new process.
                if all(other.key != job.key for other in self._running):
                    task.cancel()
                    self._forget(job.key, task)

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        self._processes.close()

    def _forget(self, key: Hashable, task: asyncio.Task[Any]) -> None:
        if self._tasks.get(key) is task:
            del self._tasks[key]
        if task.done() and not task.cancelled():
            task.exception()  # nobody may be left to hear it

    async def _in_turn(self, work: Callable[[Engine, Any], T], about: object, job: Job) -> T:
        turn, timer = asyncio.Event(), None
        self._queues.setdefault(_line(job), {})[job] = turn
        try:
            self._admit()
            await turn.wait()
            if self._most > self._at_once:
                timer = asyncio.get_running_loop().call_later(self._patience, self._overlook, job)
            return await self._processes.run(work, about, job)
        finally:
            if timer:
                timer.cancel()
            if turn.is_set():
                self._running.discard(job)
                self._overlook(job)
            else:
                self._dequeue(job)

    def _overlook(self, job: Job) -> None:
        self._counting.discard(job)
        self._admit()

    def _admit(self) -> None:
        while len(self._counting) < self._at_once and len(self._running) < self._most:
            firsts = (next(iter(queue)) for queue in self._queues.values())
            job = min(filter(self._has_room, firsts), key=self._rank, default=None)
            if job is None:
                return
            self._served[_line(job)] = next(self._turns)
            self._running.add(job)
            self._counting.add(job)
            self._dequeue(job).set()

    def _has_room(self, job: Job) -> bool:
        if not job.urgent and any(
            sum(not other.urgent for other in jobs) >= size - 1
            for jobs, size in ((self._counting, self._at_once), (self._running, self._most))
        ):
            return False  # one process is kept for the moves that people wait for
        held = sum(_line(other) == _line(job) for other in self._running)
        return held < max(self._at_once, self._most // 2)

    def _rank(self, job: Job) -> tuple[bool, int]:
        return not job.urgent, self._served.get(_line(job), 0)

    def _dequeue(self, job: Job) -> asyncio.Event:
        turn = self._queues[_line(job)].pop(job)
        if not self._queues[_line(job)]:
            del self._queues[_line(job)]
        return turn


def _line(job: Job) -> tuple[bool, str, str]:
    return job.urgent, job.player, job.own_code
