from collections.abc import Iterator
from typing import Any

from sqlalchemy import FromClause, case, func, select

from gurka.persistence.database import Database
from gurka.persistence.stores.filters import PERSON, SEATS_WITH_NAMES, conditions
from gurka.persistence.tables import match_facts, round_facts, seat_facts
from gurka.service.ports.match_filter import MatchFilter
from gurka.service.stats.finished import Finished
from gurka.service.stats.placing import Placing
from gurka.service.stats.statistics import Statistics

_PAGE = 1000
_MATCH, _SEAT = match_facts.c, seat_facts.c
_OF_MATCH = _SEAT.match_key == _MATCH.match_key


class SqlStatistics(Statistics):
    def __init__(self, database: Database) -> None:
        self._database = database

    def finished(self, wanted: MatchFilter) -> Iterator[Finished]:
        matches = select(*_MATCH["match_key", "sort_key", "game", "rated"]).where(
            *conditions(wanted)
        )
        figures = _SEAT["side", "place", "lost", "total", "rounds", "tricks"]
        seats = select(_SEAT.match_key, PERSON, *figures).select_from(SEATS_WITH_NAMES)
        last = ""
        while True:
            rest = matches.where(_MATCH.sort_key > last).order_by(_MATCH.sort_key).limit(_PAGE)
            with self._database.reading() as connection:
                page = connection.execute(rest).all()
                found = {key: Finished(order, game, rated, []) for key, order, game, rated in page}
                theirs = seats.where(_SEAT.match_key.in_(found)).order_by(*seat_facts.primary_key)
                for key, *seat in connection.execute(theirs):
                    found[key].seats.append(Placing(*seat))
            yield from found.values()
            if len(page) < _PAGE:
                return
            last = page[-1].sort_key

    def lengths(self, wanted: MatchFilter) -> list[tuple[int, int]]:
        return self._grouped(match_facts, wanted, [_MATCH.rounds], [])

    def seats(self, wanted: MatchFilter) -> list[tuple[int, int, int, int, int]]:
        sums = [func.sum(case((_SEAT.place == 1, 1), else_=0)), func.sum(_SEAT.place)]
        seated = match_facts.join(seat_facts, _OF_MATCH)
        return self._grouped(seated, wanted, [_MATCH.seats, _SEAT.seat], sums)

    def last_cards(self, wanted: MatchFilter) -> list[tuple[int, int, int]]:
        rank, points = round_facts.c["last_rank", "points"]
        known = (round_facts.c.match_key == _MATCH.match_key) & rank.is_not(None)
        return self._grouped(
            match_facts.join(round_facts, known), wanted, [rank], [func.sum(points)]
        )

    def _grouped(
        self, rows: FromClause, wanted: MatchFilter, by: list[Any], sums: list[Any]
    ) -> list[Any]:
        query = select(*by, func.count(), *sums).select_from(rows).where(*conditions(wanted))
        with self._database.reading() as connection:
            return [
                tuple(map(int, r)) for r in connection.execute(query.group_by(*by).order_by(*by))
            ]
