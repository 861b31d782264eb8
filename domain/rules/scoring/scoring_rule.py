from abc import abstractmethod
from collections.abc import Iterable, Mapping

from gurka.domain.rules.rule import Rule
from gurka.domain.rules.scoring.needs import Needs
from gurka.domain.state.score_line import ScoreLine
from gurka.domain.table.table import Table


class ScoringRule(Rule):
    needs = Needs.PLAY

    @abstractmethod
    def score(self, table: Table) -> Iterable[ScoreLine]:
        """The lines for a finished round. Seats' points include those of earlier rules."""

    def counters(self) -> Mapping[str, int]:
        """What this rule counts besides points, such as lives, and what each starts at."""
        return {}
