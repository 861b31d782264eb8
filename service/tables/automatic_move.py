from msgspec import Struct


class AutomaticMove(Struct, frozen=True):
    """A move that a server is to make for a seat."""

    seat: int
    bot: str  # the kind that chooses it
    actor: int
