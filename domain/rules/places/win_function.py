from collections.abc import Callable

from gurka.domain.rules.places.win_condition import WinCondition
from gurka.domain.table.match import Match
from gurka.domain.table.seat import Seat


class WinFunction(WinCondition):
    def __init__(self, function: Callable[[Match, Seat], object], words: str) -> None:
        self._function = function
        self._words = words

    def is_met(self, match: Match, seat: Seat) -> bool:
        return bool(self._function(match, seat))

    def describe(self) -> str:
        return self._words
