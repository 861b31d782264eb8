from typing import NamedTuple


class BidRow(NamedTuple):
    """One seat's bid, whether it was made at the table or reported."""

    round: int
    seat: int
    bid: int
    made: int
