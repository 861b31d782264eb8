from msgspec import Struct

from gurka.domain.state.move_kind import MoveKind


class Ask(Struct, frozen=True, omit_defaults=True):
    """The decision a seat owes: `count` of the `options`, as a move of this `kind`."""

    kind: MoveKind
    options: tuple[str | int, ...]
    count: int
    to: int | None = None  # for a pass, the seat that gets the cards
