from collections.abc import Sequence
from threading import Lock

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import ALL, Brief, Repository


class MemoryRepository(Repository):
    """Logs that last as long as the process. It keeps no projections."""

    def __init__(self) -> None:
        self._logs: dict[str, list[Record]] = {}
        self._secrets: dict[str, bytes] = {}
        self._turns: dict[str, int] = {}
        self._lock = Lock()  # a version check and its append are one step

    def append(self, *commits: Commit) -> None:
        with self._lock:
            versions = {c.match_id: len(self._logs.get(c.match_id, ())) for c in commits}
            for commit in commits:
                if versions[commit.match_id] != commit.expected_version:
                    raise VersionConflict(f"Match {commit.match_id[:8]} has changed meanwhile.")
                versions[commit.match_id] += len(commit.records)
            for commit in commits:
                self._secrets.setdefault(commit.match_id, commit.secret)
                self._turns[commit.match_id] = commit.turn_at
                self._logs.setdefault(commit.match_id, []).extend(commit.records)

    def unlock(self, match_id: str, secret: bytes) -> None:
        with self._lock:
            self._secrets[match_id] = self._secrets[match_id] or secret

    def load(self, match_id: str, after: int = 0, span: int = ALL) -> tuple[Head, Sequence[Brief]]:
        head, records = self.records(match_id, after)
        return head, [(r.type, r.schema_version, r.data, r.move_id) for r in records[:span]]

    def records(self, match_id: str, after: int = 0) -> tuple[Head, Sequence[Record]]:
        with self._lock:
            if match_id not in self._logs:
                raise NotFound(f"There is no match {match_id}.", "unknown_match")
            log = self._logs[match_id]
            return Head(
                len(log), log[-1].hash, self._secrets[match_id], self._turns[match_id]
            ), log[after:]
