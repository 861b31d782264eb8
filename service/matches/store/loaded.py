from msgspec import Struct

from gurka.domain.state.match_state import MatchState
from gurka.events.log.head import Head
from gurka.events.log.record import Record
from gurka.events.types.event import Event


class Loaded(Struct, frozen=True):
    """A match's folded state, as of a durable version."""

    id: str
    head: Head
    state: MatchState
    # By move id: all of a short match's, in a dictionary that later versions share and add to.
    # A long match has only the one that is being asked about.
    moves: dict[bytes, Event]
    keeps_rounds: bool = False  # one of its rules reads earlier rounds, so none is forgotten
    # The records since the last scoring, if all were made here. Reading them back for the round's
    # projections would have a server's writer wait for the interpreter's lock at every row.
    round_so_far: tuple[Record, ...] | None = None
