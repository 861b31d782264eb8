from msgspec import Struct

from gurka.domain.state.move_kind import MoveKind


class Turn(Struct, frozen=True):
    """A decision that `seats` owe before the first trick."""

    kind: MoveKind
    seats: tuple[int, ...]
    count: int = 1
    to: dict[int, int] = {}  # for a pass: who receives each seat's cards
