from msgspec import Struct

from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status


class MatchSummary(Struct, frozen=True):
    id: str
    game: str
    status: Status
    players: tuple[str | None, ...]
    scores: tuple[int, ...]
    places: tuple[int | None, ...]
    to_act: tuple[int, ...]
    rounds: int
    origin: Origin
    played_at: str
