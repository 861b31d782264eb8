from msgspec import Struct


class Change(Struct, frozen=True):
    """A correction that has been made."""

    version: int
    at: str
    author: str
    what: str
    reason: str
