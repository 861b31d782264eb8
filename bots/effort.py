from msgspec import Struct


class Effort(Struct, frozen=True):
    """Counts, and not times, so that a seed repeats on any machine."""

    playouts: int  # at most, for one decision
    cards: int  # played in them all, at most, which bounds the time when hands are large
    infers: bool = False  # it reads the others' choices, and not only what the rules forced


LEVELS = {
    "easy": Effort(12, 2000),
    "normal": Effort(300, 12_000),
    "hard": Effort(1200, 50_000, infers=True),
}
