from gurka.domain.rules.places.ranking import Ranking, places_by
from gurka.domain.table.match import Match


class MostRoundsWon(Ranking):
    """Places go by rounds won, whatever the totals."""

    def places(self, match: Match) -> tuple[int, ...]:
        return places_by(match, [-seat.counter("wins") for seat in match.sides])
