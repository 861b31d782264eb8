from msgspec import Struct

from gurka.events.projection.hand_row import HandRow
from gurka.events.projection.match_row import MatchRow
from gurka.events.projection.play_row import PlayRow
from gurka.events.projection.round_row import RoundRow
from gurka.events.projection.seat_row import SeatRow


class Facts(Struct):
    """Projection rows for one match.

    `match` and `seats` replace the stored rows when they are given; the others add to them.
    """

    match: MatchRow | None = None
    redone: int | None = None  # the first of the stored rounds that a correction has undone
    seats: list[SeatRow] = []
    rounds: list[RoundRow] = []
    hands: list[HandRow] = []
    plays: list[PlayRow] = []
