from msgspec import Struct


class ConsentGiven(Struct, frozen=True):
    """A person agrees to abandon the match, or no longer does."""

    seat: int
    given: bool
