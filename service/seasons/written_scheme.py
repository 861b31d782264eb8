from msgspec import Struct

from gurka.service.seasons.scheme import Per


class WrittenScheme(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A scheme in somebody's own words. With `points` it stands alone; without, it amends one."""

    points: tuple[str, ...] = ()  # lists such as `5,3,1`, or `4=6,4,2` for a table of four
    best: int | None = None
    attendance: str | None = None
    per: Per | None = None
    games: tuple[str, ...] = ()
