from gurka.domain.state.outcome import Outcome


class MatchEnded(Outcome, frozen=True):
    """It reveals the secret that the first event committed to."""

    secret: str | None = None
