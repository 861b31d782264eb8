from msgspec import Struct


class InsightRow(Struct, frozen=True):
    """A measure in one group of one game."""

    game: str
    measure: str
    by: str
    group: str | int | None  # a name, 2026-03, a number or a suit's letter
    label: str
    samples: int
    value: float
    low: float | None  # of a 95% interval, which a single sample may not have
    high: float | None
