from gurka.domain.state.report import Report


class RoundReported(Report, frozen=True):
    """The next round of a match with real cards. Scoring it is the table's business."""
