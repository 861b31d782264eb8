import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import nullcontext
from typing import Any, TypeVar, cast

from gurka.domain.errors.gurka_error import GurkaError
from gurka.server.workers.bot_pool import BotPool
from gurka.service.ports.engine import Engine

T = TypeVar("T")


class ProcessBotPool(BotPool):
    def __init__(self, start: Callable[[], Executor], call: Callable[..., Any]) -> None:
        self._start, self._call = start, call
        self._pool: Executor | None = None
        self._spare = asyncio.Semaphore(1)

    async def run(self, work: Callable[[Engine, Any], T], about: object, urgent: bool = True) -> T:
        async with nullcontext() if urgent else self._spare:
            pool = self._pool = self._pool or self._start()
            try:
                # Submitting may start a process, which takes too long for the event loop.
                running = await asyncio.to_thread(pool.submit, self._call, work, about)
                return cast(T, await asyncio.wrap_future(running))
            except BrokenExecutor:
                self._pool = None if self._pool is pool else self._pool
                raise GurkaError("A bot's process was killed. Try again.", "bot_killed") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
