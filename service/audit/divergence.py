from msgspec import Struct


class Divergence(Struct, frozen=True):
    version: int  # of the stored event
    round: int
    message: str
