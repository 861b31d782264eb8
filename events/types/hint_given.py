from msgspec import Struct


class HintGiven(Struct, frozen=True):
    """A person asked what to do. What they were told is not recorded, since it names a card."""

    seat: int
