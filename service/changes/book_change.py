from msgspec import Struct


class BookChange(Struct, frozen=True, kw_only=True):
    """One entry in the record of changes, as it is stored."""

    key: int = 0  # rises with each, and is given when it is stored
    at: int = 0
    kind: str  # a `ChangeKind`
    author_id: str | None = None
    player_id: str | None = None
    into_id: str | None = None  # of a merge
    match_id: str | None = None
    # Only these three hold names, and so only they are reworded when a player is forgotten.
    author: str | None = None  # if that is no player
    old: str = ""  # a name, or tags on a line each
    new: str = ""  # likewise, or the scheme that is saved for the tag in `old`
