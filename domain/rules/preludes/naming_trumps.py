from collections.abc import Sequence

from gurka.domain.rules.decks.contents import suits_of
from gurka.domain.rules.decks.deck import Deck
from gurka.domain.rules.preludes.prelude import Prelude
from gurka.domain.state.move_kind import MoveKind
from gurka.domain.state.turn import Turn
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class NamingTrumps(Prelude):
    """Whoever starts the round names trumps."""

    def __init__(self, deck: Deck) -> None:
        self._suits = suits_of(deck)

    def turn(self, table: Table) -> Turn | None:
        return Turn(MoveKind.TRUMP, (table.leader,)) if table.trump is None else None

    def options(self, table: Table, seat: Seat) -> Sequence[str]:
        return self._suits
