from msgspec import Struct


class MatchCalled(Struct, frozen=True):
    """The table stops before the rules would, and places go by the standings."""
