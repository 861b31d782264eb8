from operator import add

from msgspec import Struct
from msgspec.structs import astuple


class Total(Struct, frozen=True, gc=False):
    """Some samples of a measure, added up."""

    samples: int = 0
    independent: float = 0  # as `samples`, but partners who share one count as one
    total: float = 0
    fair: float = 0
    squares: float = 0  # of the samples or, for a matter of luck, the variance of their sum

    def __add__(self, other: "Total") -> "Total":
        return Total(*map(add, astuple(self), astuple(other)))
