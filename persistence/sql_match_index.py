from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import func, select, tuple_

from gurka.events.views.redact import iso
from gurka.persistence.database import Database
from gurka.persistence.filters import NAME, SEATS_WITH_NAMES, conditions
from gurka.persistence.tables import events, heads, match_facts, seat_facts
from gurka.service.data.match_filter import MatchFilter
from gurka.service.data.match_summary import MatchSummary
from gurka.service.ports.match_index import MatchIndex

_PAGE = 500


class SqlMatchIndex(MatchIndex):
    """Reads a page at a time, so that a long listing holds neither memory nor the connection."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def ids(self, prefix: str = "") -> Iterator[str]:
        query = select(heads.c.id).where(heads.c.id >= prefix, heads.c.id < prefix + "~")
        last = ""
        while True:
            with self._database.reading() as connection:
                rest = query.where(heads.c.id > last).order_by(heads.c.id).limit(_PAGE)
                page = connection.scalars(rest).all()
            yield from page
            if len(page) < _PAGE:
                return
            last = page[-1]

    def count(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(heads)) or 0

    def orphans(self) -> int:
        headless = events.c.match_key.not_in(select(heads.c.key))
        with self._database.reading() as connection:
            logs = select(func.count(events.c.match_key.distinct())).where(headless)
            return connection.scalar(logs) or 0

    def summaries(self, wanted: MatchFilter, limit: int | None) -> Iterator[MatchSummary]:
        order = match_facts.c["played_at", "match_key"]
        rest = query = (
            select(*heads.c["id", "to_act"], match_facts)
            .join_from(match_facts, heads)
            .where(*conditions(wanted))
            .order_by(*(column.desc() for column in order))
        )
        left = 2**62 if limit is None else limit
        while left > 0:
            with self._database.reading() as connection:
                page = connection.execute(rest.limit(min(left, _PAGE))).all()
                seats = defaultdict(list)
                for seat in connection.execute(
                    select(*seat_facts.c["match_key", "total", "place"], NAME.label("name"))
                    .select_from(SEATS_WITH_NAMES)
                    .where(seat_facts.c.match_key.in_([row.match_key for row in page]))
                    .order_by(*seat_facts.primary_key)
                ):
                    seats[seat.match_key].append(seat)
            yield from (_summary(row, seats[row.match_key]) for row in page)
            if len(page) < _PAGE:
                return
            left -= _PAGE
            rest = query.where(tuple_(*order) < (page[-1].played_at, page[-1].match_key))


def _summary(row: Any, seats: list[Any]) -> MatchSummary:
    return MatchSummary(
        id=row.id,
        game=row.game,
        status=row.status,
        players=tuple(seat.name for seat in seats),
        scores=tuple(seat.total for seat in seats),
        places=tuple(seat.place for seat in seats),
        to_act=tuple(seat for seat in range(len(seats)) if row.to_act >> seat & 1),
        rounds=row.rounds,
        origin=row.origin,
        played_at=iso(row.played_at),
    )
