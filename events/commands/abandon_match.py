from msgspec import Struct


class AbandonMatch(Struct, frozen=True):
    """Stop for good. The finished rounds stay, and nobody gets a place."""
