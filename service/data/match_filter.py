from msgspec import Struct

from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status


class MatchFilter(Struct, frozen=True):
    """What is left empty lets everything through."""

    game: str | None = None
    player_id: str | None = None
    statuses: tuple[Status, ...] = ()
    origins: tuple[Origin, ...] = ()
    waiting: bool = False  # only where that player is to act
