from gurka.domain.state.deal import Deal


class RoundDealt(Deal, frozen=True):
    """It holds every card, so folding never shuffles."""
