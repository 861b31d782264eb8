from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.rules.parameters import SeatCount
from gurka.domain.rules.seating.seating import Seating
from gurka.domain.wording import listed


class Teams(Seating):
    def __init__(
        self,
        *,
        players: Annotated[tuple[SeatCount, ...], Meta(min_length=1)] = (4,),
        teams: SeatCount = 2,
    ) -> None:
        if uneven := [count for count in players if count % teams]:
            raise BadRules(f"{uneven[0]} players do not make {teams} equal teams.")
        self._players = sorted(set(players))
        self._teams = teams

    def counts(self) -> Sequence[int]:
        return self._players

    def sides(self, seats: int) -> tuple[int, ...]:
        return tuple(seat % self._teams for seat in range(seats))

    def describe(self) -> str:
        return (
            f"{listed(self._players, 'or')} players, on {self._teams} sides that sit alternately."
        )
