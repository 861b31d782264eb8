from gurka.domain.state.setup import Setup


class MatchStarted(Setup, frozen=True):
    """The first event. It pins the rules and commits to the secret."""
