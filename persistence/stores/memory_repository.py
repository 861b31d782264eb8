from collections.abc import Collection, Sequence
from threading import Lock

from gurka.domain.errors.not_found import NotFound
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.chain import START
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
        self._checkpoints: dict[str, dict[int, Checkpoint]] = {}
        self._lock = Lock()  # a version check and its append are one step

    def append(self, *commits: Commit) -> None:
        with self._lock:
            ends = {one: (len(log), log[-1].hash) for one, log in self._logs.items()}
            for commit in commits:
                expected = commit.expected_version, commit.expected_hash
                if ends.get(commit.match_id, (0, START)) != expected:
                    raise VersionConflict(f"Match {commit.match_id[:8]} has changed meanwhile.")
                ends[commit.match_id] = commit.records[-1].version, commit.records[-1].hash
            for commit in commits:
                self._secrets.setdefault(commit.match_id, commit.secret)
                self._turns[commit.match_id] = commit.turn_at
                self._logs.setdefault(commit.match_id, []).extend(commit.records)
                saved = {checkpoint.version: checkpoint for checkpoint in commit.checkpoints}
                self._checkpoints.setdefault(commit.match_id, {}).update(saved)

    def unlock(self, match_id: str, secret: bytes) -> None:
        with self._lock:
            self._secrets[match_id] = self._secrets[match_id] or secret

    def head(self, match_id: str) -> Head:
        return self.whole(match_id)[0]

    def briefs(self, match_id: str, after: int, until: int) -> Sequence[Brief]:
        return [_brief(record) for record in self.records(match_id, after, until)]

    def records(
        self, match_id: str, after: int = 0, until: int = ALL, types: Collection[str] = ()
    ) -> Sequence[Record]:
        return [
            r for r in self._logs.get(match_id, [])[after:until] if not types or r.type in types
        ]

    def whole(self, match_id: str) -> tuple[Head, Sequence[Record]]:
        with self._lock:
            if match_id not in self._logs:
                raise NotFound(f"There is no match {match_id}.", "unknown_match")
            log = list(self._logs[match_id])
            return Head(len(log), log[-1].hash, self._secrets[match_id], self._turns[match_id]), log

    def moves(self, wanted: Collection[tuple[str, bytes]]) -> dict[tuple[str, bytes], Brief]:
        return {
            (match_id, move_id): _brief(record)
            for match_id, move_id in wanted
            for record in self.records(match_id)
            if record.move_id == move_id
        }

    def checkpoint(self, match_id: str, until: int) -> tuple[Checkpoint, bytes] | None:
        return self._last(match_id, [c for c in self.checkpoints(match_id) if c.version <= until])

    def checkpoint_before(self, match_id: str, round: int) -> tuple[Checkpoint, bytes] | None:
        return self._last(match_id, [c for c in self.checkpoints(match_id) if c.round < round])

    def checkpoints(self, match_id: str) -> Sequence[Checkpoint]:
        return list(self._checkpoints.get(match_id, {}).values())

    def _last(self, match_id: str, some: list[Checkpoint]) -> tuple[Checkpoint, bytes] | None:
        return (some[-1], self._logs[match_id][some[-1].version - 1].hash) if some else None


def _brief(record: Record) -> Brief:
    return record.type, record.schema_version, record.data, record.move_id
