from gurka.domain.rules.places.ranking import Ranking, places_by
from gurka.domain.table.match import Match


class LowestTotal(Ranking):
    """Places go by lowest total."""

    def places(self, match: Match) -> tuple[int, ...]:
        return places_by(match, [seat.points for seat in match.sides])
