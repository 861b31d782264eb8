from msgspec import Struct

from gurka.domain.state.move_kind import MoveKind


class Hint(Struct, frozen=True):
    kind: MoveKind
    choice: tuple[str | int, ...]  # one card, bid or suit, or the cards to pass
