from gurka.domain.state.report import Report
from gurka.events.types.amendment import Amendment


class RoundsCorrected(Amendment, frozen=True):
    """From `round` on, the reports in `old` give way to those in `new`.

    The match goes back to before that round, and is scored again from there.
    """

    round: int
    old: tuple[Report, ...]
    new: tuple[Report, ...]
