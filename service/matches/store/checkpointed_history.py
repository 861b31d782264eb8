from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress

from msgspec.structs import replace

from gurka.domain.errors.rounds_forgotten import RoundsForgotten
from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.domain.state.report import Report
from gurka.domain.state.round_result import RoundResult
from gurka.domain.state.setup import Setup
from gurka.domain.state.spans import span_of
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.checkpoints.saving import is_sound, restored
from gurka.events.fold import Handlers, fold
from gurka.events.log.codec import decode_all
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import ALL, SHORT, Repository
from gurka.events.log.walk import Moment
from gurka.events.recorded_handlers import RECORDED
from gurka.events.types.event import Event
from gurka.events.types.round_scored import RoundScored
from gurka.events.types.rounds_corrected import RoundsCorrected
from gurka.service.matches.store.commits import events_of
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import UNREADABLE, damaged, handlers_for, rules_if_any
from gurka.service.matches.store.match_history import MatchHistory
from gurka.service.ports.engine import Engine

_PAGE = 500  # holding a long log's rows all at once would keep the garbage collector busy
_FIRST_PAGE = 64  # of a walk, which may well stop after one round
_TRIES = 3  # checkpoints, before giving up on them


class CheckpointedHistory(MatchHistory):
    def __init__(self, engine: Engine, repository: Repository) -> None:
        self._engine, self._repository = engine, repository

    def state_at(
        self, match_id: str, version: int, known: MatchState = NO_MATCH
    ) -> tuple[MatchState, dict[bytes, Event]]:
        # A correction cannot be folded onto a state that has forgotten rounds.
        if version - known.version <= SHORT:
            with suppress(RoundsForgotten):
                return self._fold(match_id, known, version)
        with suppress(RoundsForgotten):
            return self._fold(match_id, self._nearest(match_id, version, known), version)
        return self._fold(match_id, NO_MATCH, version)

    def walk(self, match_id: str, after: int, until: int) -> Iterator[Moment]:
        state, size = self.state_at(match_id, after)[0], _FIRST_PAGE
        while state.version < until:
            end = min(until, state.version + size)
            records = self._repository.records(match_id, state.version, end)
            with _reading(match_id):
                events = events_of(records)
                handlers = self._handlers(state, events, end)
                moments: list[Moment] = []
                for record, event in zip(records, events, strict=True):
                    if state.forgotten and isinstance(event, RoundsCorrected):
                        if moments:
                            break  # it takes every round, and the reader may stop before it
                        state = self._fold(match_id, NO_MATCH, state.version)[0]
                    moments.append((record, event, state := fold((event,), handlers, state)))
            yield from moments
            size = min(2 * size, _PAGE)

    def before_round(self, loaded: Loaded, number: int) -> int:
        # After a correction, a round may have come before the checkpoint of an earlier one.
        return self._still_before(loaded, span_of(loaded.state.corrected, number)[0])

    def results(self, loaded: Loaded, first: int = 1, last: int = ALL) -> list[RoundResult]:
        state = loaded.state
        last = min(last, state.setup.first_round + state.rounds_finished - 1)
        if not state.forgotten:
            return [result for result in state.results if first <= result.round <= last]
        after, until = self._still_before(loaded, first), self._after_round(loaded, last)
        with _reading(loaded.id):
            scored = events_of(self._repository.records(loaded.id, after, until, ["round_scored"]))
            # After a correction, the newest scoring of each round is the one that stands.
            rounds = {event.round: event for event in scored if isinstance(event, RoundScored)}
            return [rounds[n] for n in range(max(first, state.setup.first_round), last + 1)]

    def reports(self, loaded: Loaded, first: int, last: int) -> list[Report]:
        if first > (forgotten := loaded.state.forgotten):
            return list(loaded.state.reports[first - 1 - forgotten : last - forgotten])
        state = self.state_at(loaded.id, self.before_round(loaded, first))[0]
        # Blanks stand in for the earlier rounds, so that a correction folds without reading them.
        blanks = (RoundResult(0, (), state.totals, ()),) * state.forgotten
        reports = (*[Report()] * state.forgotten, *state.reports)
        state = replace(state, forgotten=0, pages=(blanks, *state.pages), reports=reports)
        records = self._repository.records(
            loaded.id, state.version, self._after_round(loaded, last)
        )
        with _reading(loaded.id):
            return list(fold(events_of(records), RECORDED, state).reports[first - 1 : last])

    def with_all_rounds(self, loaded: Loaded) -> MatchState:
        state = loaded.state
        if not state.forgotten:
            return state
        if state.setup.reported:  # its reports are forgotten too
            return self._fold(loaded.id, NO_MATCH, state.version)[0]
        return replace(state, forgotten=0, pages=(tuple(self.results(loaded)),))

    def records(
        self, match_id: str, after: int = 0, until: int = ALL, types: Collection[str] = ()
    ) -> Sequence[Record]:
        return self._repository.records(match_id, after, until, types)

    def whole(self, match_id: str) -> tuple[Head, Sequence[Record]]:
        return self._repository.whole(match_id)

    def checkpoints(self, match_id: str) -> Sequence[Checkpoint]:
        return self._repository.checkpoints(match_id)

    def _still_before(self, loaded: Loaded, number: int) -> int:
        """A version at which that round was yet to come."""
        if loaded.state.version <= SHORT:
            return 0
        number = max(0, min(number, loaded.state.round))
        for _ in range(_TRIES):
            if not (found := self._repository.checkpoint_before(loaded.id, number)):
                break
            if is_sound(*found) and found[0].version <= loaded.state.version:
                return found[0].version
            number -= 1
        return 0

    def _after_round(self, loaded: Loaded, number: int) -> int:
        """A version that nothing of that round comes after."""
        first_again, last_again = span_of(loaded.state.corrected, number)
        if first_again < last_again:
            number = last_again + 1
        if number < loaded.state.round:
            found = self._repository.checkpoint_before(loaded.id, number + 1)
            if found is None and (first := self._repository.checkpoint(loaded.id, 2 * SHORT)):
                found = first  # the round is among the early ones, which have none
            if found and is_sound(*found) and found[0].round >= number:
                return min(found[0].version, loaded.state.version)
        return loaded.state.version

    def _nearest(self, match_id: str, version: int, known: MatchState) -> MatchState:
        for _ in range(_TRIES):
            if not (found := self._repository.checkpoint(match_id, version)):
                break
            checkpoint = found[0]
            if checkpoint.version <= known.version:
                break
            if is_sound(*found):
                with suppress(*UNREADABLE):
                    return restored(self._fold(match_id, NO_MATCH, 1)[0], checkpoint)
            version = checkpoint.version - 1
        return known

    def _fold(
        self, match_id: str, state: MatchState, version: int
    ) -> tuple[MatchState, dict[bytes, Event]]:
        moves: dict[bytes, Event] = {}
        while state.version < version:
            end = min(version, state.version + _PAGE)
            rows = self._repository.briefs(match_id, state.version, end)
            with _reading(match_id):
                events = decode_all(rows)
                state = fold(events, self._handlers(state, events, end), state)
            if version <= SHORT:
                moves |= {key: e for (_, _, _, key), e in zip(rows, events, strict=True) if key}
        return state, moves

    def _handlers(self, state: MatchState, events: Sequence[Event], end: int) -> Handlers:
        """For the events that should lead from `state` to the version `end`."""
        setup = state.setup if state.version else events[0]
        if not isinstance(setup, Setup) or len(events) != end - state.version:
            raise ValueError("events are missing")
        return handlers_for(rules_if_any(self._engine, setup))


@contextmanager
def _reading(match_id: str) -> Iterator[None]:
    try:
        yield
    except UNREADABLE as error:
        raise damaged(match_id) from error
