from msgspec import Struct


class Cell(Struct, frozen=True, gc=False):
    text: str
    where: str
    bid: "Cell | None" = None  # where the text is the tricks taken
    place: str = ""  # as written beside a score
