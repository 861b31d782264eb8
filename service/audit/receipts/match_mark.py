from msgspec import Struct


class MatchMark(Struct, frozen=True, array_like=True, tag="match"):
    """What a receipt keeps of a match."""

    id: str
    day: str
    events: int
    version: int  # the last event before any live round: a later hash would give its cards away
    hash: str  # the first half of that event's, in hex
    tags: tuple[str, ...] = ()
