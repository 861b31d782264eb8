"""Load, decide, append: and if somebody else appended first, the same again."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from gurka.domain.errors.refused import Refused
from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.log.actors import TABLE
from gurka.events.log.chain import Entry, seal
from gurka.events.log.commit import Commit
from gurka.events.log.head import Head
from gurka.events.projection.project import project
from gurka.events.types.event import Event
from gurka.events.types.match_started import MatchStarted
from gurka.service.data.loaded import Loaded
from gurka.service.loading import damaged, handlers_for, load, remember, rules_if_any
from gurka.service.ports.kit import Kit
from gurka.service.ports.ports import Ports

_ATTEMPTS = 50


def commit(ports: Ports, match_id: str, step: Callable[[Loaded], Sequence[Entry]]) -> Loaded:
    """Store the events that `step` decides on, if any. It may be asked more than once."""
    for _ in range(_ATTEMPTS):
        loaded = load(ports, match_id)
        committed = loaded.state.setup.commitment
        if not loaded.head.secret:
            words = f"Match {match_id[:8]} is a read-only copy of one that is played elsewhere."
            raise Refused(words, "read_only_match")
        if committed and committed != ports.secret_dealer(loaded.head.secret).commitment():
            raise damaged(match_id)  # any further deal would be one that nobody could verify
        entries = step(loaded)
        try:
            return store(ports, loaded, entries) if entries else loaded
        except VersionConflict:
            continue
    raise VersionConflict("The match is changing too fast to add to. Try again.")


@contextmanager
def together(ports: Ports) -> Iterator[None]:
    """All that is stored within lands at once, or else is forgotten by the cache too."""
    try:
        with ports.transaction():
            yield
    except BaseException:
        ports.cache.clear()
        raise


def store(ports: Ports, loaded: Loaded, entries: Sequence[Entry]) -> Loaded:
    after, sealed = prepare(ports, loaded, entries)
    ports.repository.append(sealed)
    after.moves.update({move_id: event for event, _, move_id in entries if move_id})
    return remember(ports, after)


def prepare(kit: Kit, loaded: Loaded, entries: Sequence[Entry]) -> tuple[Loaded, Commit]:
    """The match as it will be, and the commit that makes it so."""
    events = [event for event, _, _ in entries]
    setup = events[0] if isinstance(events[0], MatchStarted) else loaded.state.setup
    state, facts = project(loaded.state, events, handlers_for(rules_if_any(kit, setup)))
    records = seal(loaded.id, loaded.head, entries, kit.clock())
    head = Head(state.version, records[-1].hash, loaded.head.secret)
    sealed = Commit(loaded.id, loaded.head.version, records, head.secret, state.to_act, facts)
    return Loaded(loaded.id, head, state, loaded.moves), sealed


def caused_by(actor: int, events: Sequence[Event], move_id: bytes | None = None) -> list[Entry]:
    """A command's own event is the actor's, and its consequences are the table's."""
    return [(events[0], actor, move_id), *((event, TABLE, None) for event in events[1:])]
