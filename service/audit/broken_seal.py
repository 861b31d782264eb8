from typing import Literal

from msgspec import Struct

Sealed = Literal["match", "player", "change"]


class BrokenSeal(Struct, frozen=True):
    """Something that the log does not cover, and that is not as Gurka last left it."""

    kind: str  # one of `Sealed`
    id: str
    how: Literal["added", "changed", "deleted"]
