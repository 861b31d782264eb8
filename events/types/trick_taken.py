from msgspec import Struct


class TrickTaken(Struct, frozen=True):
    seat: int
