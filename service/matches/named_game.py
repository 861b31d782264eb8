from typing import Any

from msgspec import Struct


class NamedGame(Struct, frozen=True):
    """A game without cards that a club has given a name."""

    key: str
    title: str
    options: dict[str, Any]  # of its latest match, and so of the next
