from abc import abstractmethod
from collections.abc import Sequence

from gurka.domain.rules.rule import Rule
from gurka.domain.table.match import Match


class Ranking(Rule):
    @abstractmethod
    def places(self, match: Match) -> tuple[int, ...]:
        """Each side's place in a finished match."""


def places_by(match: Match, results: Sequence[int]) -> tuple[int, ...]:
    """Places 1, 1, 3 by the lowest result. A side that lasted longer always comes first."""
    lasted = (seat.out_in or match.round + 1 for seat in match.sides)
    keys = [(-rounds, result) for rounds, result in zip(lasted, results, strict=True)]
    return tuple(1 + sum(other < key for other in keys) for key in keys)
