import asyncio
import queue
import threading
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NoReturn, TypeVar

from gurka.server.workers.writer import Writer
from gurka.service.matches.matches import Matches
from gurka.service.matches.moves import Decide, commit_group
from gurka.service.matches.store.committed import Committed
from gurka.service.matches.store.loaded import Loaded
from gurka.service.players.signing_in import unauthorized, valid_tokens
from gurka.service.services import Services

T = TypeVar("T")
_Commit = tuple[str, Decide, bytes | None, bytes | None]  # the arguments of `commit`
_Work = Callable[[Services], Any]
_LARGEST_GROUP = 256


class GroupWriter(Writer):
    """Moves that arrive while the disk is busy share the next transaction."""

    def __init__(self, services: Services) -> None:
        self._services = services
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
                results = self._commit(list(commits.values()))
                self._loop.call_soon_threadsafe(self._answer_commits, list(commits), results)
            for answer, job in jobs.items():
                if not isinstance(job, tuple):
                    self._loop.call_soon_threadsafe(_settle, answer, self._run(job))
            if None in taken:
                return

    def _commit(self, commits: Sequence[_Commit]) -> Sequence[Committed | Exception]:
        matches, tokens = self._services.matches, [token for _, _, token, _ in commits if token]
        try:
            allowed = {None, *valid_tokens(self._services.accounts.tokens, tokens)}
            work = [
                (match_id, decide if token in allowed else _refuse_revoked, move_id)
                for match_id, decide, token, move_id in commits
            ]
            return commit_group(matches, work)
        except Exception as error:
            return [error] * len(commits)

    def _run(self, work: _Work) -> object:
        try:
            return work(self._services)
        except Exception as error:
            return error

    def _answer_commits(
        self, answers: Sequence[asyncio.Future[Any]], results: Sequence[Committed | Exception]
    ) -> None:
        for answer, result in zip(answers, results, strict=True):
            _settle(answer, result)
            if isinstance(result, Committed):
                self._landed(result)


def _settle(answer: asyncio.Future[Any], result: object) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)


def _refuse_revoked(matches: Matches, loaded: Loaded) -> NoReturn:
    raise unauthorized()
