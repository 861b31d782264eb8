from msgspec import Struct


class Player(Struct, frozen=True):
    id: str
    name: str
