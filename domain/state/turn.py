from msgspec import Struct


class Turn(Struct, frozen=True):
    """A decision that `seats` owe before the first trick."""

    kind: str  # bid, pass or trump
    seats: tuple[int, ...]
    count: int = 1
    to: dict[int, int] = {}  # for a pass: who receives each seat's cards
