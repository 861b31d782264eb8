from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress

from cachetools import LRUCache
from msgspec.structs import replace

from gurka.domain.errors.rounds_forgotten import RoundsForgotten
from gurka.domain.errors.store_error import StoreError
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.domain.state.match_state import NO_MATCH
from gurka.events.checkpoints.saving import forget_rounds
from gurka.events.log.codec import decode_all
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import SHORT, Repository
from gurka.events.projection.moves import unscored
from gurka.events.types.round_scored import RoundScored
from gurka.service.matches.store.commits import prepare, require_own_match
from gurka.service.matches.store.committed import Committed
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import UNREADABLE, damaged
from gurka.service.matches.store.match_history import MatchHistory
from gurka.service.matches.store.match_store import Decider, MatchStore, Work
from gurka.service.ports.engine import Engine

_ATTEMPTS = 50


class CachedMatchStore(MatchStore):
    """Keeps recent matches folded, and reads only newer events. For one thread at a time."""

    def __init__(
        self,
        engine: Engine,
        repository: Repository,
        history: MatchHistory,
        begin: Callable[[], AbstractContextManager[object]],
        size: int,
    ) -> None:
        self._engine, self._repository, self._begin = engine, repository, begin
        self._history = history
        self._cache = LRUCache[str, Loaded](size)
        self._unsettled: list[set[str]] = []  # what was cached within each open transaction

    def load(self, match_id: str) -> Loaded:
        known, head = self._cache.get(match_id), self._repository.head(match_id)
        if known and head == known.head:
            return known
        if not _is_whole(head):
            raise damaged(match_id)
        if not known or not self.continues(known, head):
            known = Loaded(match_id, head, NO_MATCH, {})
        state, moves = self._history.state_at(match_id, head.version, known.state)
        known.moves.update(moves)
        return self._remember(Loaded(match_id, head, state, known.moves, known.keeps_rounds))

    def continues(self, earlier: Loaded, head: Head) -> bool:
        version, wanted = earlier.head.version, earlier.head.hash
        if head.version <= version:
            return head.hash == wanted
        return [r.hash for r in self._repository.records(earlier.id, version - 1, version)] == [
            wanted
        ]

    def has_move(self, loaded: Loaded, move_id: bytes) -> bool:
        return move_id in self._knowing([(loaded, move_id)])[0].moves

    def commit(self, loaded: Loaded, decide: Decider, move_id: bytes | None = None) -> Committed:
        for _ in range(_ATTEMPTS):
            try:
                if not (decided := self._decide(self._knowing([(loaded, move_id)])[0], decide)):
                    return Committed(loaded.state, (), (), loaded)
                committed, sealed = decided
                self._repository.append(sealed)
            except VersionConflict:
                loaded = self.load(loaded.id)
            else:
                return self._landed(committed)
        raise VersionConflict("The match is changing too fast to add to. Try again.")

    def commit_group(self, work: Sequence[Work]) -> list[Committed | Exception]:
        try:
            landed = self._commit_on_cache(work)
        except StoreError as error:  # each would only wait to meet the same
            return [error] * len(work)
        results: list[Committed | Exception] = []
        for number, (match_id, decide, move_id) in enumerate(work):
            try:
                results.append(
                    landed.get(number) or self.commit(self.load(match_id), decide, move_id)
                )
            except Exception as error:
                results.append(error)
        return results

    def append(self, *commits: Commit) -> None:
        self._repository.append(*commits)

    def unlock(self, match_id: str, secret: bytes) -> None:
        self._repository.unlock(match_id, secret)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        cached: set[str] = set()
        self._unsettled.append(cached)
        try:
            with self._begin():
                yield
        except BaseException:
            for match_id in cached:
                self._cache.pop(match_id, None)
            raise
        finally:
            self._unsettled.pop()

    def is_cached(self, match_id: str) -> bool:
        return match_id in self._cache

    def clear_cache(self) -> None:
        self._cache.clear()

    def _knowing(self, asked: Sequence[tuple[Loaded, bytes | None]]) -> list[Loaded]:
        """Each match with that id among its moves, if it is stored. One query serves them all."""
        wanted = [
            (one.id, move_id) for one, move_id in asked if move_id and one.head.version > SHORT
        ]
        found = self._repository.moves(wanted) if wanted else {}
        return [
            replace(one, moves={move_id: decode_all([row])[0]})
            if move_id and (row := found.get((one.id, move_id)))
            else one
            for one, move_id in asked
        ]

    def _commit_on_cache(self, work: Sequence[Work]) -> dict[int, Committed]:
        """What could be decided without reading, and then stored together, by its place in `work`.

        The cache may be behind, so a refusal counts for nothing here: only what is stored stands.
        """
        cached: dict[int, tuple[Loaded, bytes | None]] = {}
        for number, (match_id, _, move_id) in enumerate(work):
            with suppress(Exception):
                cached[number] = self._cache.get(match_id) or self.load(match_id), move_id
        ready: dict[int, tuple[Committed, Commit]] = {}
        taken: set[str] = set()
        try:
            knowing = self._knowing(list(cached.values()))
        except UNREADABLE:  # one match's damage is not the others'
            return {}
        for number, loaded in zip(cached, knowing, strict=True):
            with suppress(Exception):
                if loaded.id not in taken and (decided := self._decide(loaded, work[number][1])):
                    ready[number] = decided
                    taken.add(loaded.id)
        try:
            if ready:
                self._repository.append(*[sealed for _, sealed in ready.values()])
        except VersionConflict:
            return {}
        return {number: self._landed(committed) for number, (committed, _) in ready.items()}

    def _decide(self, loaded: Loaded, decide: Decider) -> tuple[Committed, Commit] | None:
        """What a commit will come to once it is stored, and that commit."""
        require_own_match(loaded)
        promised = loaded.state.setup.commitment
        if promised and promised != self._engine.secret_dealer(loaded.head.secret).commitment():
            raise damaged(loaded.id)  # any further deal would be one that nobody could verify
        try:
            entries = decide(loaded)
        except RoundsForgotten:
            state = self._history.with_all_rounds(loaded)
            loaded = replace(loaded, state=state, keeps_rounds=not state.setup.reported)
            entries = decide(loaded)
        if not entries:
            return None
        events = [event for event, _, _ in entries]
        ends_round = loaded.state.deal and any(isinstance(e, RoundScored) for e in events)
        earlier = self._round_so_far(loaded) if ends_round else ()
        after, sealed = prepare(self._engine, loaded, entries, earlier)
        return Committed(loaded.state, sealed.records, events, after), sealed

    def _round_so_far(self, loaded: Loaded) -> Sequence[Record]:
        if loaded.round_so_far is not None:
            return loaded.round_so_far
        state, version = loaded.state, loaded.head.version
        count = len(state.forced) + 2 * len(state.tricks) + 3 * len(state.hands)  # without notices
        while True:
            records = self._repository.records(loaded.id, max(0, version - count), version)
            if len(records) < min(count, version) or records[-1].hash != loaded.head.hash:
                if self._repository.head(loaded.id) == loaded.head:
                    raise damaged(loaded.id)
                raise VersionConflict(f"Match {loaded.id[:8]} has changed meanwhile.")
            if count >= version or len(unscored(records)) < len(records):
                return records
            count *= 2

    def _landed(self, committed: Committed) -> Committed:
        for record, event in zip(committed.records, committed.events, strict=True):
            if record.move_id:
                committed.loaded.moves[record.move_id] = event
        kept = self._remember(committed.loaded)
        return committed if kept is committed.loaded else replace(committed, loaded=kept)

    def _remember(self, loaded: Loaded) -> Loaded:
        if loaded.head.version > SHORT:
            state = loaded.state if loaded.keeps_rounds else forget_rounds(loaded.state)
            loaded = replace(loaded, state=state, moves={})
        self._cache[loaded.id] = loaded
        for cached in self._unsettled:
            cached.add(loaded.id)
        return loaded


def _is_whole(head: Head) -> bool:
    keys = isinstance(head.hash, bytes) and isinstance(head.secret, bytes)
    return keys and isinstance(head.version, int) and head.version > 0
