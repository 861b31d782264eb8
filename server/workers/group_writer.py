import asyncio
import queue
import threading
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NoReturn, TypeVar

from gurka.domain.errors.needs_rule_thread import NeedsRuleThread
from gurka.domain.errors.store_error import StoreError
from gurka.server.workers.reader import Reader
from gurka.server.workers.writer import Writer
from gurka.service.matches.matches import Matches
from gurka.service.matches.moves import Decide, commit_group, commit_one
from gurka.service.matches.store.committed import Committed
from gurka.service.matches.store.loaded import Loaded
from gurka.service.players.signing_in import unauthorized, valid_tokens
from gurka.service.services import Services

T = TypeVar("T")
_Commit = tuple[str, Decide, bytes | None, bytes | None]  # the arguments of `commit`
_Work = Callable[[Services], Any]
_LARGEST_GROUP = 256


class GroupWriter(Writer):
    """Moves that arrive while the disk is busy share the next transaction.

    What comes to somebody's own rule starts again on `rule_threads`, as another server's would.
    """

    def __init__(self, services: Services, rule_threads: Reader) -> None:
        self._services, self._rule_threads = services, rule_threads
        self._diverted: set[asyncio.Task[None]] = set()
        self._failed_at: float | None = None
        self._jobs = queue.SimpleQueue[tuple[asyncio.Future[Any], _Commit | _Work] | None]()
        self._thread = threading.Thread(target=self._work, name="writer", daemon=True)

    def start(self, landed: Callable[[Committed], None]) -> None:
        self._loop, self._landed = asyncio.get_running_loop(), landed
        self._thread.start()

    def commit(
        self,
        match_id: str,
        decide: Decide,
        token: bytes | None = None,
        move_id: bytes | None = None,
    ) -> Awaitable[Committed]:
        self._jobs.put((answer := self._loop.create_future(), (match_id, decide, token, move_id)))
        return answer

    def run(self, work: Callable[[Services], T]) -> Awaitable[T]:
        self._jobs.put((answer := self._loop.create_future(), work))
        return answer

    def failed_at(self) -> float | None:
        return self._failed_at

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        while True:
            taken = [self._jobs.get()]
            while len(taken) < _LARGEST_GROUP and not self._jobs.empty():
                taken.append(self._jobs.get())
            jobs = dict(job for job in taken if job)
            if commits := {answer: job for answer, job in jobs.items() if isinstance(job, tuple)}:
                results = _commit(self._services, list(commits.values()))
                self._loop.call_soon_threadsafe(self._answer, commits, results)
            for answer, job in jobs.items():
                if not isinstance(job, tuple):
                    self._loop.call_soon_threadsafe(
                        self._answer, {answer: job}, [_run(self._services, job)]
                    )
            if None in taken:
                return

    def _answer(
        self, jobs: Mapping[asyncio.Future[Any], _Commit | _Work], results: Sequence[object]
    ) -> None:
        for (answer, job), result in zip(jobs.items(), results, strict=True):
            if isinstance(result, NeedsRuleThread):
                self._diverted.add(task := asyncio.create_task(self._divert(answer, job)))
                task.add_done_callback(self._diverted.discard)
                continue
            _settle(answer, result)
            if isinstance(job, tuple) and isinstance(result, Committed):
                self._failed_at = None
                self._landed(result)
            elif isinstance(job, tuple) and isinstance(result, StoreError):
                self._failed_at = time.monotonic()

    async def _divert(self, answer: asyncio.Future[Any], job: _Commit | _Work) -> None:
        try:
            result = await self._rule_threads.run(
                lambda s: _commit_alone(s, job) if isinstance(job, tuple) else job(s)
            )
        except Exception as error:
            result = error
        self._answer({answer: job}, [result])


def _commit(services: Services, commits: Sequence[_Commit]) -> Sequence[Committed | Exception]:
    tokens = [token for _, _, token, _ in commits if token]
    try:
        allowed = {None, *valid_tokens(services.accounts.tokens, tokens)}
        work = [
            (match_id, decide if token in allowed else _refuse_revoked, move_id)
            for match_id, decide, token, move_id in commits
        ]
        return commit_group(services.matches, work)
    except Exception as error:
        return [error] * len(commits)


def _commit_alone(services: Services, commit: _Commit) -> Committed:
    """Not as a group of one, which would ask a rule that hangs a second time."""
    match_id, decide, token, move_id = commit
    if token and token not in valid_tokens(services.accounts.tokens, [token]):
        raise unauthorized()
    return commit_one(services.matches, match_id, decide, move_id)


def _run(services: Services, work: _Work) -> object:
    try:
        return work(services)
    except Exception as error:
        return error


def _settle(answer: asyncio.Future[Any], result: object) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)


def _refuse_revoked(matches: Matches, loaded: Loaded) -> NoReturn:
    raise unauthorized()
