from msgspec import Struct

from gurka.domain.state.origin import Origin
from gurka.domain.state.status import Status


class Selection(Struct, frozen=True, kw_only=True):
    """Which matches somebody asks for, in their own words."""

    game: str | None = None
    players: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    since: str | None = None  # YYYY, YYYY-MM or YYYY-MM-DD
    until: str | None = None
    origins: tuple[Origin, ...] = ()
    statuses: tuple[Status, ...] = ()
    waiting: bool = False

    paths: bool = True  # whether the game may be named by its file
    viewer: str | None = None  # the player who asks through a server; the operator sees all
