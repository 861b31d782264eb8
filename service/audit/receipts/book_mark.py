from msgspec import Struct


class BookMark(Struct, frozen=True, array_like=True, tag="book"):
    """When a receipt was made, and where the record of changes then ended."""

    at: str
    last_change: int
    changes: str  # a digest of the entries up to that one, but for their names
    wording: str  # and of those, which forgetting a player may change
