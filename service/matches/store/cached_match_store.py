from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress

from cachetools import LRUCache

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.domain.state.setup import Setup
from gurka.events.fold import fold
from gurka.events.log.codec import decode_all
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import Brief, Repository
from gurka.events.types.event import Event
from gurka.service.matches.store.commits import prepare
from gurka.service.matches.store.committed import Committed
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import UNREADABLE, damaged, handlers_for, rules_if_any
from gurka.service.matches.store.match_store import Decider, MatchStore
from gurka.service.ports.engine import Engine

_ATTEMPTS = 50
_PAGE = 500  # holding a long log's rows all at once would keep the garbage collector busy


class CachedMatchStore(MatchStore):
    """Keeps recent matches folded, and reads only newer events. For one thread at a time."""

    def __init__(
        self,
        engine: Engine,
        repository: Repository,
        begin: Callable[[], AbstractContextManager[object]],
        size: int,
    ) -> None:
        self._engine, self._repository, self._begin = engine, repository, begin
        self._cache = LRUCache[str, Loaded](size)
        self._unsettled: list[set[str]] = []  # what was cached within each open transaction

    def load(self, match_id: str) -> Loaded:
        known = self._cache.get(match_id)
        state, moves = (known.state, known.moves) if known else (NO_MATCH, {})
        while True:
            head, rows = self._repository.load(match_id, state.version, _PAGE)
            if known and head == known.head:
                return known
            try:
                state, events = self._fold_page(state, head, rows)
            except UNREADABLE as error:
                raise damaged(match_id) from error
            moves.update({key: e for (_, _, _, key), e in zip(rows, events, strict=True) if key})
            if state.version == head.version:
                return self._remember(Loaded(match_id, head, state, moves))

    def state_at(self, loaded: Loaded, version: int) -> MatchState:
        events = decode_all(self._repository.load(loaded.id, 0, version)[1])
        return fold(events, handlers_for(rules_if_any(self._engine, loaded.state.setup)))

    def records(self, match_id: str, after: int = 0) -> tuple[Head, Sequence[Record]]:
        return self._repository.records(match_id, after)

    def commit(self, loaded: Loaded, decide: Decider) -> Committed:
        for _ in range(_ATTEMPTS):
            if not (decided := self._decide(loaded, decide)):
                return Committed(loaded.state, (), (), loaded)
            committed, sealed = decided
            try:
                self._repository.append(sealed)
            except VersionConflict:
                loaded = self.load(loaded.id)
            else:
                return self._landed(committed)
        raise VersionConflict("The match is changing too fast to add to. Try again.")

    def commit_group(self, work: Sequence[tuple[str, Decider]]) -> list[Committed | Exception]:
        try:
            landed = self._commit_on_cache(work)
        except StoreError as error:  # each would only wait to meet the same
            return [error] * len(work)
        results: list[Committed | Exception] = []
        for number, (match_id, decide) in enumerate(work):
            try:
                results.append(landed.get(number) or self.commit(self.load(match_id), decide))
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

    def _fold_page(
        self, state: MatchState, head: Head, rows: Sequence[Brief]
    ) -> tuple[MatchState, list[Event]]:
        if not isinstance(head.hash, bytes) or not isinstance(head.secret, bytes):
            raise ValueError("the head is not whole")
        events = decode_all(rows)
        setup = state.setup if state.version else events[0]
        if not isinstance(setup, Setup) or len(rows) != min(head.version - state.version, _PAGE):
            raise ValueError("events are missing")
        return fold(events, handlers_for(rules_if_any(self._engine, setup)), state), events

    def _commit_on_cache(self, work: Sequence[tuple[str, Decider]]) -> dict[int, Committed]:
        """What could be decided without reading, and then stored together, by its place in `work`.

        The cache may be behind, so a refusal counts for nothing here: only what is stored stands.
        """
        ready: dict[int, tuple[Committed, Commit]] = {}
        taken: set[str] = set()
        for number, (match_id, decide) in enumerate(work):
            if match_id not in taken:
                with suppress(Exception):
                    loaded = self._cache.get(match_id) or self.load(match_id)
                    if decided := self._decide(loaded, decide):
                        ready[number] = decided
                        taken.add(match_id)
        try:
            if ready:
                self._repository.append(*[sealed for _, sealed in ready.values()])
        except VersionConflict:
            return {}
        return {number: self._landed(committed) for number, (committed, _) in ready.items()}

    def _decide(self, loaded: Loaded, decide: Decider) -> tuple[Committed, Commit] | None:
        """What a commit will come to once it is stored, and that commit."""
        if not loaded.head.secret:
            words = f"Match {loaded.id[:8]} is a read-only copy of one that is played elsewhere."
            raise Refused(words, "read_only_match")
        promised = loaded.state.setup.commitment
        if promised and promised != self._engine.secret_dealer(loaded.head.secret).commitment():
            raise damaged(loaded.id)  # any further deal would be one that nobody could verify
        if not (entries := decide(loaded)):
            return None
        after, sealed = prepare(self._engine, loaded, entries)
        events = [event for event, _, _ in entries]
        return Committed(loaded.state, sealed.records, events, after), sealed

    def _landed(self, committed: Committed) -> Committed:
        for record, event in zip(committed.records, committed.events, strict=True):
            if record.move_id:
                committed.loaded.moves[record.move_id] = event
        self._remember(committed.loaded)
        return committed

    def _remember(self, loaded: Loaded) -> Loaded:
        self._cache[loaded.id] = loaded
        for cached in self._unsettled:
            cached.add(loaded.id)
        return loaded
