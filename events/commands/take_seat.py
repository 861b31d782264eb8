from msgspec import Struct

from gurka.domain.state.occupant import Occupant


class TakeSeat(Struct, frozen=True):
    occupant: Occupant
