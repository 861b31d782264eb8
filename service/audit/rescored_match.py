from msgspec import Struct

from gurka.events.views.sheet_row import SheetRow
from gurka.service.audit.divergence import Divergence


class RescoredMatch(Struct, frozen=True):
    """A match's cards and moves under other rules."""

    id: str
    game: str
    players: tuple[str | None, ...]
    rounds: list[SheetRow]  # as far as the moves stay legal
    original: list[SheetRow]
    places: tuple[int, ...] | None  # if the other rules end the match
    diverges: Divergence | None  # where anything first comes out otherwise
    stops: Divergence | None  # where the other rules can follow no further
