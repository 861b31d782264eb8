from msgspec import Struct

from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.record import Record
from gurka.events.projection.facts import Facts


class Commit(Struct, frozen=True):
    """Events for one match, and everything that must be stored with them or not at all."""

    match_id: str
    expected_version: int  # 0 for a new match
    expected_hash: bytes  # a restored log can reach the same version by other events
    records: tuple[Record, ...]
    secret: bytes
    to_act: tuple[int, ...]
    facts: Facts

    checkpoints: tuple[Checkpoint, ...] = ()
    turn_at: int = 0
    due_at: int | None = None  # when a bot is to move, if nobody else has
