from msgspec import Struct


class Scores(Struct, frozen=True):
    """A match's figures, in the order of its players' names, so that seats do not matter."""

    rounds: tuple[tuple[int, ...], ...] | None  # each is None where it is not known
    totals: tuple[int, ...] | None
    places: tuple[int, ...] | None
