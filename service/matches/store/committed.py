from collections.abc import Sequence

from msgspec import Struct

from gurka.domain.state.match_state import MatchState
from gurka.events.log.record import Record
from gurka.events.types.event import Event
from gurka.service.matches.store.loaded import Loaded


class Committed(Struct, frozen=True):
    """Events that have just become durable, with the match before and after them."""

    before: MatchState
    records: Sequence[Record]
    events: Sequence[Event]
    loaded: Loaded
