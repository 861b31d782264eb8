from msgspec import Struct


class BidMade(Struct, frozen=True):
    seat: int
    bid: int
