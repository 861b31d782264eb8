from msgspec import Struct

from gurka.domain.state.move_kind import MoveKind
from gurka.service.ports.worth import Worth


class Decision(Struct, frozen=True):
    """A real choice, weighed by what its seat could see."""

    version: int
    round: int
    move: int  # counted within the round, from 1
    seat: int
    kind: MoveKind
    made: tuple[str | int, ...]
    options: list[Worth] = []  # best first
    cost: float = 0.0
    mistake: bool = False  # the cost is beyond the noise of sampling
