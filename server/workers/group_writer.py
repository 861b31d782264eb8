import asyncio
import queue
import threading
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NoReturn, TypeVar

from gurka.server.http.errors import unauthorized
from gurka.server.workers.writer import Writer
from gurka.service.matches.committed import Committed
from gurka.service.matches.committing import Decider, commit_group
from gurka.service.matches.loaded import Loaded
from gurka.service.ports.ports import Ports

T = TypeVar("T")
# The answer to come, the work, and for a commit its match and token.
_Job = tuple[asyncio.Future[Any], Callable[[Ports], Any], str | None, bytes | None]
_LARGEST_GROUP = 256


class GroupWriter(Writer):
    """Moves that arrive while the disk is busy share the next transaction."""

    def __init__(self, ports: Ports) -> None:
        self._ports = ports
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)

    def start(self, landed: Callable[[Committed], None]) -> None:
        self._loop, self._landed = asyncio.get_running_loop(), landed
        self._thread.start()

    def commit(
        self, match_id: str, step: Callable[[Ports], Decider], token: bytes | None = None
    ) -> Awaitable[Committed]:
        self._jobs.put((answer := self._loop.create_future(), step, match_id, token))
        return answer

    def run(self, work: Callable[[Ports], T]) -> Awaitable[T]:
        self._jobs.put((answer := self._loop.create_future(), work, None, None))
        return answer

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            taken = [self._jobs.get()]
            while len(taken) < _LARGEST_GROUP and not self._jobs.empty():
                taken.append(self._jobs.get())
            if commits := [job for job in taken if job and job[2]]:
                self._loop.call_soon_threadsafe(self._answer, commits, self._commit(commits))
            for job in taken:
                if job and not job[2]:
                    self._loop.call_soon_threadsafe(self._answer, [job], [self._run(job)])
            if None in taken:
                return

    def _commit(self, jobs: Sequence[_Job]) -> Sequence[object]:
        ports = self._ports
        try:
            valid = ports.tokens.valid([token for *_, token in jobs if token])
            steps = [
                (match_id or "", step(ports) if not token or token in valid else _revoked)
                for _, step, match_id, token in jobs
            ]
            return commit_group(ports, steps)
        except Exception as error:
            return [error] * len(jobs)

    def _run(self, job: _Job) -> object:
        try:
            return job[1](self._ports)
        except Exception as error:
            return error

    def _answer(self, jobs: Sequence[_Job], results: Sequence[Any]) -> None:
        for (answer, _, match_id, _), result in zip(jobs, results, strict=True):
            failed = isinstance(result, Exception)
            if not answer.cancelled():
                answer.set_exception(result) if failed else answer.set_result(result)
            if match_id and not failed:
                self._landed(result)


def _revoked(loaded: Loaded) -> NoReturn:
    raise unauthorized()
