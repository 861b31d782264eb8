from gurka.domain.state.round_result import RoundResult


class RoundScored(RoundResult, frozen=True):
    """A round's last event. It reveals the key that the round was dealt from."""

    key: str | None = None
