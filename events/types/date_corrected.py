from gurka.events.types.amendment import Amendment


class DateCorrected(Amendment, frozen=True):
    old: str | None
    new: str
