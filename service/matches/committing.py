"""Load, decide, append: and if somebody else appended first, the same again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.store_error import StoreError
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.domain.state.match_state import MatchState
from gurka.events.log.actors import TABLE
from gurka.events.log.chain import Entry, seal
from gurka.events.log.codec import decode
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.projection.project import project
from gurka.events.timing import due_at, turn_began
from gurka.events.types.event import Event
from gurka.events.types.match_started import MatchStarted
from gurka.service.matches.committed import Committed
from gurka.service.matches.loaded import Loaded
from gurka.service.matches.loading import damaged, handlers_for, load, remember, rules_if_any
from gurka.service.ports.engine import Engine
from gurka.service.ports.ports import Ports

Decider = Callable[[Loaded], Sequence[Entry]]
_ATTEMPTS = 50


def commit(ports: Ports, match_id: str, step: Decider) -> Loaded:
    """Store the events that `step` decides on, if any. It may be asked more than once."""
    return commit_alone(ports, match_id, step).loaded


def commit_alone(ports: Ports, match_id: str, step: Decider) -> Committed:
    for _ in range(_ATTEMPTS):
        loaded = load(ports, match_id)
        entries = step(_writable(ports, loaded))
        if not entries:
            return Committed(loaded.state, (), (), loaded)
        after, sealed = prepare(ports, loaded, entries)
        with suppress(VersionConflict):
            ports.repository.append(sealed)
            return _landed(ports, loaded, entries, after, sealed)
    raise VersionConflict("The match is changing too fast to add to. Try again.")


def commit_group(ports: Ports, steps: Sequence[tuple[str, Decider]]) -> list[Committed | Exception]:
    """Steps for many matches in one transaction, decided on cached states without reading.

    A cache may be behind, so only a stored step stands: any other is tried again on its own.
    """
    ready: dict[str, tuple[int, Loaded, Sequence[Entry], Loaded, Commit]] = {}
    for number, (match_id, step) in enumerate(steps):
        if match_id not in ready:
            with suppress(Exception):
                loaded = _writable(ports, ports.cache.get(match_id) or load(ports, match_id))
                if entries := step(loaded):
                    ready[match_id] = (number, loaded, entries, *prepare(ports, loaded, entries))
    results: dict[int, Committed | Exception] = {}
    try:
        if ready:
            ports.repository.append(*[each[-1] for each in ready.values()])
        results = {each[0]: _landed(ports, *each[1:]) for each in ready.values()}
    except VersionConflict:
        pass
    except StoreError as error:  # each would only wait to meet the same
        return [error] * len(steps)
    for number, (match_id, step) in enumerate(steps):
        if number not in results:
            try:
                results[number] = commit_alone(ports, match_id, step)
            except Exception as error:
                results[number] = error
    return [results[number] for number in range(len(steps))]


def since(ports: Ports, match_id: str, before: MatchState | None) -> Committed:
    """What anyone has stored after an earlier state, as if it had just been committed."""
    loaded = load(ports, match_id)
    if before is None or before.version >= loaded.state.version:
        return Committed(loaded.state, (), (), loaded)
    later = ports.repository.records(match_id, before.version)[1]
    records = later[: loaded.state.version - before.version]
    return Committed(before, records, _events_of(records), loaded)


def _events_of(records: Sequence[Record]) -> list[Event]:
    return [decode(record.type, record.schema_version, record.data) for record in records]


@contextmanager
def together(ports: Ports) -> Iterator[None]:
    """All that is stored within lands at once, or else is forgotten by the cache too."""
    before = dict(ports.cache)
    try:
        with ports.transaction():
            yield
    except BaseException:
        for match_id in [
            key for key, loaded in ports.cache.items() if before.get(key) is not loaded
        ]:
            del ports.cache[match_id]
        raise


def store(ports: Ports, loaded: Loaded, entries: Sequence[Entry]) -> Loaded:
    after, sealed = prepare(ports, loaded, entries)
    ports.repository.append(sealed)
    return _landed(ports, loaded, entries, after, sealed).loaded


def prepare(engine: Engine, loaded: Loaded, entries: Sequence[Entry]) -> tuple[Loaded, Commit]:
    """The match as it will be, and the commit that makes it so."""
    records = seal(loaded.id, loaded.head, entries, engine.clock())
    return _prepared(engine, loaded, [event for event, _, _ in entries], records)


def resealed(engine: Engine, loaded: Loaded, records: Sequence[Record]) -> tuple[Loaded, Commit]:
    """Like `prepare`, for events that have their hashes already."""
    return _prepared(engine, loaded, _events_of(records), tuple(records))


def _prepared(
    engine: Engine, loaded: Loaded, events: Sequence[Event], records: tuple[Record, ...]
) -> tuple[Loaded, Commit]:
    setup = events[0] if isinstance(events[0], MatchStarted) else loaded.state.setup
    state, facts = project(loaded.state, events, handlers_for(rules_if_any(engine, setup)))
    turn_at = turn_began(loaded.head.turn_at, zip(events, [r.at for r in records], strict=True))
    head = Head(state.version, records[-1].hash, loaded.head.secret, turn_at)
    turn = (state.to_act, facts, turn_at, due_at(state, turn_at))
    sealed = Commit(loaded.id, loaded.head.version, records, head.secret, *turn)
    return Loaded(loaded.id, head, state, loaded.moves), sealed


def _writable(engine: Engine, loaded: Loaded) -> Loaded:
    if not loaded.head.secret:
        words = f"Match {loaded.id[:8]} is a read-only copy of one that is played elsewhere."
        raise Refused(words, "read_only_match")
    committed = loaded.state.setup.commitment
    if committed and committed != engine.secret_dealer(loaded.head.secret).commitment():
        raise damaged(loaded.id)  # any further deal would be one that nobody could verify
    return loaded


def _landed(
    ports: Ports, before: Loaded, entries: Sequence[Entry], after: Loaded, sealed: Commit
) -> Committed:
    after.moves.update({move_id: event for event, _, move_id in entries if move_id})
    return Committed(before.state, sealed.records, [e[0] for e in entries], remember(ports, after))


def caused_by(actor: int, events: Sequence[Event], move_id: bytes | None = None) -> list[Entry]:
    """A command's own event is the actor's, and its consequences are the table's."""
    return [(events[0], actor, move_id), *((event, TABLE, None) for event in events[1:])]
