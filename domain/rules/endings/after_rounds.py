from gurka.domain.rules.endings.match_end import MatchEnd
from gurka.domain.rules.parameters import Rounds
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match
from gurka.domain.wording import counted


class AfterRounds(MatchEnd):
    def __init__(self, *, rounds: Rounds | None = None) -> None:
        self._rounds = rounds

    def ending(self, match: Match) -> Ending | None:
        return Ending("last-round") if self._rounds and match.round >= self._rounds else None

    def describe(self) -> str:
        return f"The match stops after {counted(self._rounds, 'round')}." if self._rounds else ""
