import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TypeVar

from gurka.domain.errors.needs_rule_thread import NeedsRuleThread
from gurka.server.workers.reader import Reader
from gurka.service.services import Services

T = TypeVar("T")


class PooledReader(Reader):
    """Work runs `within` a context, and goes to `rule_threads` if it may not call a rule here."""

    def __init__(
        self,
        connect: Callable[[], Services],
        threads: int,
        rule_threads: Reader | None = None,
        within: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self._connect, self._rule_threads, self._within = connect, rule_threads, within
        self._pool = ThreadPoolExecutor(threads, "reader")
        self._idle: list[Services] = []

    async def run(self, work: Callable[[Services], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, self._run, work)
        except NeedsRuleThread:
            assert self._rule_threads is not None
            return await self._rule_threads.run(work)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        for services in self._idle:
            services.close()

    def _run(self, work: Callable[[Services], T]) -> T:
        try:
            services = self._idle.pop()
        except IndexError:
            services = self._connect()
        try:
            with self._within():
                return work(services)
        finally:
            self._idle.append(services)
