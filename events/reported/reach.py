from msgspec import Struct


class Reach(Struct, frozen=True):
    """How far the points of a game can go, at one size of table."""

    least: int  # for a side in a round
    most: int
    never_negative: bool  # is said of a total
    rounds: int  # the most that a match can have
    most_total: int  # in that many
    step: int  # the sum of the totals is a multiple of it
