from collections.abc import Sequence

from gurka.domain.rules.preludes.prelude import Prelude
from gurka.domain.state.move_kind import MoveKind
from gurka.domain.state.turn import Turn
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class Bidding(Prelude):
    def __init__(self, *, may_add_up: bool = True) -> None:
        self._may_add_up = may_add_up

    def turn(self, table: Table) -> Turn | None:
        owing = [seat.number for seat in table.seats if seat.bid is None]
        in_turn = sorted(owing, key=lambda number: number < table.leader)
        return Turn(MoveKind.BID, (in_turn[0],)) if owing else None

    def options(self, table: Table, seat: Seat) -> Sequence[int]:
        barred = self._barred(table, seat)
        return [bid for bid in range(len(seat.hand) + 1) if bid != barred]

    def explain(self, table: Table, seat: Seat) -> str:
        barred, most = self._barred(table, seat), len(seat.hand)
        but = "" if barred is None else f", but not {barred}: the bids may not add up to {most}"
        return f"Bid 0 to {most}{but}."

    def describe(self) -> str:
        last = (
            "" if self._may_add_up else " The last may not make the bids add up to the hand size."
        )
        return f"Starting with the leader, each bids a number of tricks.{last}"

    def _barred(self, table: Table, seat: Seat) -> int | None:
        bids = [other.bid for other in table.seats if other.bid is not None]
        left = len(seat.hand) - sum(bids)
        is_last = len(bids) == len(table.seats) - 1
        return left if is_last and left >= 0 and not self._may_add_up else None
