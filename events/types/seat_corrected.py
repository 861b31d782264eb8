from gurka.events.types.amendment import Amendment


class SeatCorrected(Amendment, frozen=True):
    """Another player sat in this seat."""

    seat: int
    old: str | None
    new: str
    swapped: int | None = None  # the seat that `new` had, and that `old` takes
