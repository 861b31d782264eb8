from msgspec import Struct


class ForkedFrom(Struct, frozen=True):
    """The position that a fork began with, as a replay of the original names it."""

    match: str
    round: int
    move: int  # so many were copied; 0 is the deal
