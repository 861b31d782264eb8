from typing import Any

from msgspec import Struct


class SeenEvent(Struct, frozen=True):
    """What one viewer may know of an event. It never carries a hash."""

    version: int
    type: str
    at: str  # ISO 8601, UTC
    by: str  # seat, or a name from `actors.py`
    data: dict[str, Any]
    words: str = ""  # a sentence, unless there is nothing to tell
