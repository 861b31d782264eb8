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
    void: bool | None = None  # None lets both through
    counted: bool = False  # exactly those that statistics count
    seats: int | None = None
    measure: str | None = None
    trump: str | None = None
    bid: int | None = None

    # These are about the first player. `filter_specs.py` says what each means.
    opponents: tuple[str, ...] = ()
    partners: tuple[str, ...] = ()
    seat: int | None = None
    place: int | None = None
    lost: bool | None = None
    result: str | None = None
    with_rounds: bool = False
    rated: str | None = None
    streak: str | None = None

    paths: bool = True  # whether the game may be named by its file
    viewer: str | None = None  # the player who asks through a server; the operator sees all
    own: bool = False  # only where the viewer sits, or is the host
