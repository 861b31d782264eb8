import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gurka.server.workers.reader import Reader
from gurka.service.services import Services

T = TypeVar("T")


class PooledReader(Reader):
    def __init__(self, connect: Callable[[], Services], threads: int) -> None:
        self._connect = connect
        self._pool = ThreadPoolExecutor(threads, "reader")
        self._idle: list[Services] = []

    async def run(self, work: Callable[[Services], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, self._run, work)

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
            return work(services)
        finally:
            self._idle.append(services)
