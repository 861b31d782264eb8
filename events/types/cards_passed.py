from gurka.domain.state.passed import Passed


class CardsPassed(Passed, frozen=True):
    """The cards leave the hand now, and arrive when everyone has passed."""
