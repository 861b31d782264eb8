from msgspec import Struct

from gurka.domain.state.move import Move


class MakeMove(Struct, frozen=True):
    seat: int
    move: Move
