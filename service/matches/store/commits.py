"""From decided events to the commit that stores them."""

from collections.abc import Sequence

from gurka.domain.errors.refused import Refused
from gurka.domain.state.match_state import NO_MATCH
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.checkpoints.saving import OPENERS, checkpoints_in
from gurka.events.log.actors import COPIED, TABLE
from gurka.events.log.chain import START, Entry, seal
from gurka.events.log.codec import decode
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.log.repository import SHORT
from gurka.events.log.walk import walk
from gurka.events.projection.moves import unscored
from gurka.events.projection.project import project
from gurka.events.recorded_handlers import RECORDED
from gurka.events.timing import due_at, turn_began
from gurka.events.types.event import Event, MoveEvent
from gurka.events.types.match_started import MatchStarted
from gurka.events.types.rounds_corrected import RoundsCorrected
from gurka.service.matches.store.loaded import Loaded
from gurka.service.matches.store.loading import handlers_for, rules_if_any
from gurka.service.ports.engine import Engine

_CHECKPOINTED = (*OPENERS, RoundsCorrected)


def events_of(records: Sequence[Record]) -> list[Event]:
    return [decode(record.type, record.schema_version, record.data) for record in records]


def prepare(
    engine: Engine, loaded: Loaded, entries: Sequence[Entry], earlier: Sequence[Record] = ()
) -> tuple[Loaded, Commit]:
    """The match as it will be, and the commit that makes it so. `earlier` is as for `project`."""
    records = seal(loaded.id, loaded.head, entries, engine.clock())
    return _with_projections(engine, loaded, [event for event, _, _ in entries], records, earlier)


def resealed(
    engine: Engine, loaded: Loaded, records: Sequence[Record], earlier: Sequence[Record] = ()
) -> tuple[Loaded, Commit]:
    """Like `prepare`, for events that have their hashes already."""
    return _with_projections(engine, loaded, events_of(records), tuple(records), earlier)


def _with_projections(
    engine: Engine,
    loaded: Loaded,
    events: Sequence[Event],
    records: tuple[Record, ...],
    earlier: Sequence[Record],
) -> tuple[Loaded, Commit]:
    setup = events[0] if isinstance(events[0], MatchStarted) else loaded.state.setup
    # A projection needs the state before each event, so it takes them one at a time.
    handlers = handlers_for(rules_if_any(engine, setup))
    state, facts = project(loaded.state, records, events, handlers, earlier)
    turn_at = turn_began(loaded.head.turn_at, zip(events, [r.at for r in records], strict=True))
    head = Head(state.version, records[-1].hash, loaded.head.secret, turn_at)
    sealed = Commit(
        match_id=loaded.id,
        expected_version=loaded.head.version,
        expected_hash=loaded.head.hash,
        records=records,
        secret=head.secret,
        to_act=state.to_act,
        facts=facts,
        checkpoints=_checkpoints(loaded, events, records),
        turn_at=turn_at,
        due_at=due_at(state, turn_at),
    )
    so_far = _carried_on(loaded, records)
    return Loaded(loaded.id, head, state, loaded.moves, loaded.keeps_rounds, so_far), sealed


def _carried_on(before: Loaded, added: tuple[Record, ...]) -> tuple[Record, ...] | None:
    if len(latest := unscored(added)) < len(added) or not before.head.version:
        return tuple(latest)
    return None if before.round_so_far is None else before.round_so_far + added


def _checkpoints(
    loaded: Loaded, events: Sequence[Event], records: Sequence[Record]
) -> tuple[Checkpoint, ...]:
    if records[-1].version <= SHORT or not any(isinstance(e, _CHECKPOINTED) for e in events):
        return ()
    moments = walk(records, RECORDED, loaded.state)
    return tuple(checkpoints_in(loaded.state, loaded.head.hash, moments))


def caused_by(actor: int, events: Sequence[Event], move_id: bytes | None = None) -> list[Entry]:
    """A command's own event is the actor's, and its consequences are the table's."""
    return [(events[0], actor, move_id), *((e, _follows_from(e), None) for e in events[1:])]


def _follows_from(event: Event) -> int:
    """The only moves that follow from a command are those that a fork copies."""
    return event.seat + COPIED if isinstance(event, MoveEvent) else TABLE


def empty_match(engine: Engine, secret: bytes, match_id: str | None = None) -> Loaded:
    return Loaded(match_id or engine.entropy(16).hex(), Head(0, START, secret), NO_MATCH, {})


def require_own_match(loaded: Loaded) -> None:
    if not loaded.head.secret:
        words = f"Match {loaded.id[:8]} is a read-only copy of one that is played elsewhere."
        raise Refused(words, "read_only_match")
