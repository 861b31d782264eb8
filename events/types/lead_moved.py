from msgspec import Struct


class LeadMoved(Struct, frozen=True):
    """The first trick is led by another seat than the one that started the round."""

    seat: int
