from collections.abc import Callable

from gurka.domain.state.match_state import MatchState
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.state.taken_trick import TakenTrick
from gurka.domain.table.readable_trick import ReadableTrick
from gurka.domain.table.seat import Seat
from gurka.domain.table.table import Table


class StateTable(Table):
    def __init__(
        self,
        seat: Callable[[MatchState, int], Seat],
        trick: Callable[[MatchState], ReadableTrick],
        state: MatchState,
    ) -> None:
        self._seat = seat
        self._state = state
        self._trick = trick(state)

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def leader(self) -> int:
        return self._state.deal.leader if self._state.deal else 0

    @property
    def trick(self) -> ReadableTrick:
        return self._trick

    @property
    def tricks(self) -> tuple[TakenTrick, ...]:
        return self._state.tricks

    @property
    def trump(self) -> str | None:
        return self._state.trump.suit if self._state.trump else None

    @property
    def ranks(self) -> tuple[str, ...]:
        return tuple(self._state.setup.deck.values)

    @property
    def seats(self) -> tuple[Seat, ...]:
        sides, out_in = self._state.setup.sides, self._state.out_in
        return tuple(self.seat(number) for number, side in enumerate(sides) if not out_in[side])

    @property
    def lines(self) -> tuple[ScoreLine, ...]:
        return self._state.lines

    def seat(self, number: int) -> Seat:
        return self._seat(self._state, number)
