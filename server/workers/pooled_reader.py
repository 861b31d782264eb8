import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gurka.server.workers.reader import Reader
from gurka.service.ports.ports import Ports

T = TypeVar("T")


class PooledReader(Reader):
    def __init__(self, connect: Callable[[], Ports], threads: int) -> None:
        self._connect = connect
        self._pool = ThreadPoolExecutor(threads, "reader")
        self._idle: list[Ports] = []

    async def run(self, work: Callable[[Ports], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._pool, self._run, work)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        for ports in self._idle:
            ports.close()

    def _run(self, work: Callable[[Ports], T]) -> T:
        try:
            ports = self._idle.pop()
        except IndexError:
            ports = self._connect()
        try:
            return work(ports)
        finally:
            self._idle.append(ports)
