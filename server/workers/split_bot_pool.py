from collections.abc import Callable
from typing import Any, TypeVar

from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.job import Job
from gurka.service.ports.engine import Engine

T = TypeVar("T")


class SplitBotPool(BotPool):
    """People's own code has processes of its own, so that built-in bots never queue behind it."""

    def __init__(self, built_in: BotPool, own: BotPool) -> None:
        self._built_in, self._own = built_in, own

    async def run(self, work: Callable[[Engine, Any], T], about: object, job: Job) -> T:
        return await (self._own if job.own_code else self._built_in).run(work, about, job)

    def close(self) -> None:
        self._built_in.close()
        self._own.close()
