from collections.abc import Collection

from msgspec import Struct


class Possible(Struct, frozen=True):
    """One way in which a round's points can fall. It may allow too much, but never too little."""

    each: Collection[int]  # what a side can score
    total: Collection[int] | None = None  # what the sides' points can add up to, if that is known
    one: Collection[int] | None = None  # some one side scores one of these, in place of `each`
    floor: int | None = None  # points that are taken off never bring a side's total below this
