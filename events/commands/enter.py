from msgspec import Struct

from gurka.events.types.date_corrected import DateCorrected
from gurka.events.types.match_called import MatchCalled
from gurka.events.types.match_restored import MatchRestored
from gurka.events.types.match_voided import MatchVoided
from gurka.events.types.round_reported import RoundReported
from gurka.events.types.rounds_corrected import RoundsCorrected
from gurka.events.types.seat_corrected import SeatCorrected
from gurka.events.types.seat_left import SeatLeft

Claim = (
    RoundReported
    | SeatLeft
    | MatchCalled
    | RoundsCorrected
    | SeatCorrected
    | DateCorrected
    | MatchVoided
    | MatchRestored
)


class Enter(Struct, frozen=True):
    """Write in the record book. What is claimed becomes an event if the match allows it."""

    claim: Claim
