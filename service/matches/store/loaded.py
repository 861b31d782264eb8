from msgspec import Struct

from gurka.domain.state.match_state import MatchState
from gurka.events.log.head import Head
from gurka.events.types.event import Event


class Loaded(Struct, frozen=True):
    """A match's folded state, as of a durable version."""

    id: str
    head: Head
    state: MatchState
    # By move id. It only grows, and later versions share it, so a move need not copy it.
    moves: dict[bytes, Event]
