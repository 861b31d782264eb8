from msgspec import Struct

KINDS = ("play", "bid", "pass", "trump")


class Move(Struct, frozen=True):
    """A card to play, a bid, cards to pass, or a suit to make trumps."""

    kind: str
    value: str | int | tuple[str, ...]
