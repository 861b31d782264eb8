from msgspec import Struct


class ListedChange(Struct, frozen=True):
    """An entry in the record of changes, as people read it."""

    at: str
    author: str
    kind: str  # renamed, merged, removed, forgotten, tagged, scheme or accepted
    match: str | None
    what: str
