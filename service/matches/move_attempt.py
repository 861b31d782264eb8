from msgspec import Struct

from gurka.domain.state.move import Move
from gurka.events.log.chain import move_digest


class MoveAttempt(Struct, frozen=True, kw_only=True):
    """A move that is asked for, and that may yet be refused."""

    seat: int
    move: Move | str  # text is read as a person types it
    actor: int
    move_id: str | None = None  # a repeat with this id plays nothing, and succeeds
    chosen_at: int | None = None  # it is refused if the decision of this version has passed

    @property
    def digest(self) -> bytes | None:
        """The move id as it is stored."""
        return None if self.move_id is None else move_digest(self.seat, self.move_id)
