from gurka.domain.rules.places.ranking import Ranking, places_by
from gurka.domain.table.match import Match


class MostLives(Ranking):
    """Places go by lives left, and then by lowest total."""

    def places(self, match: Match) -> tuple[int, ...]:
        results = [(-seat.counter("lives"), seat.points) for seat in match.sides]
        return places_by(match, [sorted(results).index(result) for result in results])
