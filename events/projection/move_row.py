from typing import NamedTuple


class MoveRow(NamedTuple):
    """One move. Plays are stored as a `PlayRow` instead."""

    round: int
    number: int  # within the round, from 1
    seat: int
    kind: str
    value: str
    made_by: str | None  # None for the seat itself
    millis: int  # since its turn began
