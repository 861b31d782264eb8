from msgspec import Struct


class SheetLine(Struct, frozen=True):
    """A scoring line, with its reason in words."""

    seats: tuple[int, ...]  # the side's seats
    points: int
    rule: str
    reason: str
