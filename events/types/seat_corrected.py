from gurka.events.types.amendment import Amendment


class SeatCorrected(Amendment, frozen=True):
    """Another player sat in this seat."""

    seat: int
    old: str | None
    new: str
