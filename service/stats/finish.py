from typing import NamedTuple


class Finish(NamedTuple):
    """All that a league's points can depend on in one result."""

    seats: int  # at the table
    place: int  # one more than the sides that were ahead
    tied: int  # the sides that have that place, so 1 if it is not shared
