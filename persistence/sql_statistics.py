from sqlalchemy import case, func, select

from gurka.persistence.database import Database
from gurka.persistence.filters import NAME, SEATS_WITH_NAMES, conditions
from gurka.persistence.tables import match_facts, seat_facts
from gurka.service.data.match_filter import MatchFilter
from gurka.service.data.standing import Standing
from gurka.service.ports.statistics import Statistics


class SqlStatistics(Statistics):
    def __init__(self, database: Database) -> None:
        self._database = database

    def standings(self, wanted: MatchFilter, bots: bool) -> list[Standing]:
        seat = seat_facts.c
        won = case((seat.place == 1, 1), else_=0)
        summed = (won, seat.lost, seat.place, seat.rounds, seat.total, seat.tricks)
        query = (
            select(NAME, match_facts.c.game, func.count(), *map(func.sum, summed))
            .select_from(SEATS_WITH_NAMES)
            .join(match_facts, match_facts.c.match_key == seat.match_key)
            .where(seat.place.is_not(None), *conditions(wanted))
            .group_by(NAME, match_facts.c.game)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query if bots else query.where(seat.bot.is_(None))).all()
        return [
            Standing(name, game, n, wins, losses, places / n, rounds, points / rounds, tricks)
            for name, game, n, wins, losses, places, rounds, points, tricks in rows
        ]
