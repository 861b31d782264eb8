from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match


class LastOneIn(MatchEnd):
    """The last one in wins, and the rest place by how long they lasted."""

    def ending(self, match: Match) -> Ending | None:
        return Ending("last-in") if sum(not seat.out_in for seat in match.sides) < 2 else None
