from typing import NamedTuple


class SeatRow(NamedTuple):
    """Who sits in a seat, and its total. The rest is known once the match is over."""

    seat: int
    side: int
    player_id: str | None
    bot: str | None
    total: int
    place: int | None = None
    lost: int | None = None
    rounds: int | None = None
    tricks: int | None = None
