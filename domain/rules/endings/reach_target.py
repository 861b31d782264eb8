from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.rules.parameters import Points, Target
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match


class ReachTarget(MatchEnd):
    def __init__(
        self, *, target: Target, floor: Points | None = None, tie_plays_on: bool = False
    ) -> None:
        self._target = target
        self._floor = floor
        self._tie_plays_on = tie_plays_on

    def ending(self, match: Match) -> Ending | None:
        totals = [seat.points for seat in match.sides]
        if self._tie_plays_on and totals.count(max(totals)) > 1:
            return None
        if max(totals) >= self._target:
            return Ending("target", (self._target,))
        if self._floor is not None and min(totals) <= self._floor:
            return Ending("floor", (self._floor,))
        return None

    def describe(self) -> str:
        floor = "" if self._floor is None else f", or {self._floor} or less"
        tie = " A tie plays on." if self._tie_plays_on else ""
        return f"The match ends when a total is {self._target} or more{floor}.{tie}"
