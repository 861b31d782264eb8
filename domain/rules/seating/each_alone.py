from collections.abc import Sequence

from gurka.domain.errors.bad_rules import BadRules
from gurka.domain.rules.parameters import SeatCount
from gurka.domain.rules.seating.seating import Seating


class EachAlone(Seating):
    def __init__(self, *, fewest: SeatCount = 2, most: SeatCount = 8) -> None:
        if fewest > most:
            raise BadRules(f"fewest ({fewest}) is more than most ({most}).")
        self._fewest = fewest
        self._most = most

    def counts(self) -> Sequence[int]:
        return range(self._fewest, self._most + 1)

    def sides(self, seats: int) -> tuple[int, ...]:
        return tuple(range(seats))

    def describe(self) -> str:
        span = f"{self._fewest} to " if self._fewest < self._most else ""
        return f"{span}{self._most} players, each on their own."
