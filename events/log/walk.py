from collections.abc import Iterable, Iterator

from gurka.domain.state.match_state import NO_MATCH, MatchState
from gurka.events.fold import Handlers, fold
from gurka.events.log.codec import decode
from gurka.events.log.record import Record
from gurka.events.types.event import Event

Moment = tuple[Record, Event, MatchState]  # an event, and the state after it


def walk(
    records: Iterable[Record], handlers: Handlers, state: MatchState = NO_MATCH
) -> Iterator[Moment]:
    for record in records:
        event = decode(record.type, record.schema_version, record.data)
        state = fold((event,), handlers, state)
        yield record, event, state
