from msgspec import Struct


class TrumpNamed(Struct, frozen=True):
    seat: int
    suit: str
