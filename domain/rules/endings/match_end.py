from abc import abstractmethod

from gurka.domain.rules.rule import Rule
from gurka.domain.state.ending import Ending
from gurka.domain.table.match import Match


class MatchEnd(Rule):
    @abstractmethod
    def ending(self, match: Match) -> Ending | None:
        """Why the match stops after the round just scored, or None. Any one rule can stop it."""
