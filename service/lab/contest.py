from msgspec import Struct

from gurka.domain.state.setup import Setup


class Contest(Struct, frozen=True):
    """Matches on one seed's deals, for a worker to play: one for each seating."""

    setup: Setup
    seatings: tuple[tuple[str, ...], ...]
    secret: bytes
    rounds: int  # after which the standings decide
