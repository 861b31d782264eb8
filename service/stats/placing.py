from msgspec import Struct


class Placing(Struct, frozen=True, gc=False):
    """How one seat did in a finished match."""

    person: str | None  # an id or bot:KIND; None in a deal record without names
    side: int
    place: int
    lost: int
    total: int
    rounds: int
    tricks: int | None
