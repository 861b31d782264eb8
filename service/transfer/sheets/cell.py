from msgspec import Struct


class Cell(Struct, frozen=True, gc=False):
    text: str
    where: str
