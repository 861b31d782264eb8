from msgspec import Struct


class SeatLeft(Struct, frozen=True):
    """A player leaves between rounds, and places last."""

    seat: int
