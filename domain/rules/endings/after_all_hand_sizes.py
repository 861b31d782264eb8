from gurka.domain.rules.dealing.dealing import Dealing
from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match


class AfterAllHandSizes(MatchEnd):
    """The match ends when every hand size has had its round."""

    def __init__(self, deal: Dealing) -> None:
        self._deal = deal

    def ending(self, match: Match) -> Ending | None:
        return Ending("last-round") if match.round >= self._deal.cycle(len(match.seats)) else None
