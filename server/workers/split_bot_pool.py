from collections.abc import Callable
from typing import Any, TypeVar

from gurka.server.workers.bot_pool import BotPool
from gurka.server.workers.job import Job
from gurka.service.ports.engine import Engine

T = TypeVar("T")


class SplitBotPool(BotPool):
    """Built-in bots never queue behind people's own, nor built-in games behind Python ones."""

    def __init__(self, built_in: BotPool, own_rules: BotPool, own_bots: BotPool) -> None:
        self._built_in, self._own_rules, self._own_bots = built_in, own_rules, own_bots

    async def run(self, work: Callable[[Engine, Any], T], about: object, job: Job) -> T:
        if job.own_bot:
            return await self._own_bots.run(work, about, job)
        return await (self._own_rules if job.own_code else self._built_in).run(work, about, job)

    def close(self) -> None:
        for pool in (self._built_in, self._own_rules, self._own_bots):
            pool.close()
