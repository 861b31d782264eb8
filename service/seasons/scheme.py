from typing import Annotated, Literal

from msgspec import Meta, Struct

# Exact, and so text: 5, -1, 2.5 or 1/3.
Amount = Annotated[str, Meta(pattern=r"^-?[0-9]{1,12}(\.[0-9]{1,12}|/[1-9][0-9]{0,11})?$")]
Per = Literal["evening", "match"]


class Scheme(Struct, frozen=True, kw_only=True):
    """How a league gives points. The record of changes stores it as JSON, so no field may go."""

    points: tuple[Amount, ...] = ()  # from first place on
    by_size: dict[int, tuple[Amount, ...]] = {}  # in their place, for that many players
    best: Annotated[int, Meta(ge=1)] | None = None  # how many of a player's results count
    attendance: Amount = "0"
    per: Per = "evening"
    games: tuple[str, ...] = ()  # none means all
