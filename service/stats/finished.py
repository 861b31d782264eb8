from msgspec import Struct

from gurka.service.stats.placing import Placing


class Finished(Struct, frozen=True):
    sort_key: str  # begins with the day played
    game: str
    rated: int
    seats: list[Placing]
