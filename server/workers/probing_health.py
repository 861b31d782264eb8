import asyncio
from collections.abc import Callable

from gurka.domain.errors.gurka_error import GurkaError
from gurka.server.workers.health import Health
from gurka.server.workers.reader import Reader
from gurka.server.workers.writer import Writer
from gurka.service.players.signing_in import token_owner
from gurka.service.tables.watching import try_writing

_NO_DATABASE = "The server cannot use its database."


class ProbingHealth(Health):
    """Tries the writer and a reader when asked. What takes over `seconds` is stuck."""

    def __init__(
        self, writer: Writer, reader: Reader, clock: Callable[[], float], seconds: float
    ) -> None:
        self._writer, self._reader, self._clock, self._seconds = writer, reader, clock, seconds
        self._polled_at, self._poll_succeeded = clock(), True
        self._probe: asyncio.Task[str | None] | None = None

    def polled(self, succeeded: bool) -> None:
        self._polled_at, self._poll_succeeded = self._clock(), succeeded

    async def problem(self) -> str | None:
        if self._clock() - self._polled_at > self._seconds:
            return "The server is stuck: it has stopped looking for moves that are due."
        # A full disk fails moves, but not the probe's empty transaction.
        if (failed := self._writer.failed_at()) and self._clock() - failed < self._seconds:
            return _NO_DATABASE
        # Callers share a probe, so that a stuck writer's queue does not grow with them.
        if not self._probe or self._probe.done():
            self._probe = asyncio.create_task(self._try_database())
        probe = self._probe
        if not (await asyncio.wait([probe], timeout=self._seconds))[0]:
            return "The server is stuck: it is waiting for its database."
        return probe.result() or (None if self._poll_succeeded else _NO_DATABASE)

    async def _try_database(self) -> str | None:
        try:
            await self._writer.run(lambda s: try_writing(s.matches))
            await self._reader.run(lambda s: token_owner(s.accounts.tokens, b""))
        except GurkaError:
            return _NO_DATABASE
        return None
