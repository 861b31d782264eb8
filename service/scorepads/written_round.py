from collections.abc import Sequence

from msgspec import Struct


class WrittenRound(Struct, frozen=True, kw_only=True):
    """A round with real cards, still as somebody typed it: last cards by seat, or else points."""

    cards: Sequence[str | int | None] | None = None
    points: Sequence[str | int | None] | None = None
    leader: str | int | None = None  # who led to the last trick
    language: str = "en"
