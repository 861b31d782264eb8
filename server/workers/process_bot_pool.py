import asyncio
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import Any, TypeVar, cast

from gurka.domain.errors.gurka_error import GurkaError
from gurka.records.games.interrupting import too_slow
from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.job import Job
from gurka.service.ports.engine import Engine

T = TypeVar("T")
_LOADING_MS = 60_000  # at least, for importing an installed bot
_IDLE_SECONDS = 60  # after which a process beyond those that are `kept` ends


class ProcessBotPool(BotPool):
    """Runs every job at once, each on a process that can be killed without harm to the others.

    `start` makes an executor of one process, which leads a process group. `call` runs there.
    """

    def __init__(self, start: Callable[[], Executor], call: Callable[..., Any], kept: int) -> None:
        self._start, self._call, self._kept = start, call, kept
        self._idle: list[Executor] = []
        self._pids: dict[Executor, int] = {}

    async def run(self, work: Callable[[Engine, Any], T], about: object, job: Job) -> T:
        process = self._idle.pop() if self._idle else self._start()
        try:
            if process not in self._pids:
                # Starting takes too long for the event loop, and is not counted against the job.
                started = await asyncio.to_thread(process.submit, os.getpid)
                self._pids[process] = await asyncio.wrap_future(started)
            if job.own_bot:
                loading = job.milliseconds and max(_LOADING_MS, 6 * job.milliseconds)
                (await self._within(loading, process, _preload, job.own_code)).result()
            running = await self._within(job.milliseconds, process, work, about)
            if not isinstance(running.exception(), BrokenExecutor):
                self._rest(process)
            return cast(T, running.result())
        except BrokenExecutor:
            self._end(process)
            raise GurkaError("A bot's process was killed. Try again.", "bot_killed") from None

    def close(self) -> None:
        for process in list(self._pids):
            self._end(process, kill=process not in self._idle)
        self._idle.clear()

    async def _within(
        self, milliseconds: int | None, process: Executor, work: Callable[..., Any], about: object
    ) -> asyncio.Future[Any]:
        """The work once it is done. If it is late, the process is killed."""
        running = asyncio.wrap_future(process.submit(self._call, work, about))
        try:
            await asyncio.wait([running], timeout=milliseconds and milliseconds / 1000)
        finally:
            if late := running.cancel():
                self._end(process, kill=True)
        if late:
            raise too_slow("The bot", milliseconds or 0)
        return running

    def _rest(self, process: Executor) -> None:
        self._idle.append(process)
        if len(self._idle) > self._kept:
            asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._end_a_spare)

    def _end_a_spare(self) -> None:
        if len(self._idle) > self._kept:
            self._end(self._idle.pop(0))

    def _end(self, process: Executor, kill: bool = False) -> None:
        if (pid := self._pids.pop(process, None)) and kill:
            with suppress(OSError):
                _kill(pid)
        process.shutdown(wait=False, cancel_futures=True)


def _kill(pid: int) -> None:
    if sys.platform == "win32":
        os.kill(pid, signal.SIGTERM)
    else:
        os.killpg(pid, signal.SIGKILL)


def _preload(engine: Engine, kind: str) -> None:
    engine.bots.preload(kind)
