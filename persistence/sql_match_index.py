from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Select, func, select

from gurka.domain.state.status import Status
from gurka.events.views.redact import iso
from gurka.persistence.database import Database
from gurka.persistence.filters import NAME, SEATS_WITH_NAMES, conditions
from gurka.persistence.tables import events, heads, match_facts, seat_facts, tags
from gurka.service.data.match_filter import MatchFilter
from gurka.service.data.match_summary import MatchSummary
from gurka.service.names import unnamed
from gurka.service.ports.match_index import MatchIndex

_PAGE = 500
_SEATS = (
    select(*seat_facts.c["match_key", "total", "place"], NAME.label("name"))
    .select_from(SEATS_WITH_NAMES)
    .order_by(*seat_facts.primary_key)
)
_TAGS = select(*tags.c["match_key", "tag"]).order_by(*tags.primary_key)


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

    def count(self, wanted: MatchFilter | None = None) -> int:
        query = select(func.count()).select_from(heads if wanted is None else match_facts)
        with self._database.reading() as connection:
            return connection.scalar(query.where(*conditions(wanted or MatchFilter()))) or 0

    def orphans(self) -> int:
        headless = events.c.match_key.not_in(select(heads.c.key))
        with self._database.reading() as connection:
            logs = select(func.count(events.c.match_key.distinct())).where(headless)
            return connection.scalar(logs) or 0

    def summaries(
        self, wanted: MatchFilter, limit: int | None, oldest_first: bool = False
    ) -> Iterator[MatchSummary]:
        order = match_facts.c.sort_key
        rest = query = (
            select(*heads.c["id", "to_act"], match_facts)
            .join_from(match_facts, heads)
            .where(*conditions(wanted))
            .order_by(order if oldest_first else order.desc())
        )
        left = 2**62 if limit is None else limit
        while left > 0:
            with self._database.reading() as connection:
                page = connection.execute(rest.limit(min(left, _PAGE))).all()
                keys = [row.match_key for row in page]
                seats = _by_match(connection, _SEATS.where(seat_facts.c.match_key.in_(keys)))
                labels = _by_match(connection, _TAGS.where(tags.c.match_key.in_(keys)))
            yield from (_summary(r, seats[r.match_key], labels[r.match_key]) for r in page)
            if len(page) < _PAGE:
                return
            left, last = left - _PAGE, page[-1].sort_key
            rest = query.where(order > last if oldest_first else order < last)


def _by_match(connection: Connection, query: Select[Any]) -> dict[int, list[Any]]:
    rows = defaultdict(list)
    for row in connection.execute(query):
        rows[row.match_key].append(row)
    return rows


def _summary(row: Any, seats: list[Any], labels: list[Any]) -> MatchSummary:
    return MatchSummary(
        id=row.id,
        game=row.game,
        status=row.status,
        players=tuple(
            seat.name or (None if row.status == Status.WAITING else unnamed(number))
            for number, seat in enumerate(seats)
        ),
        scores=tuple(seat.total for seat in seats),
        places=tuple(seat.place for seat in seats),
        to_act=tuple(seat for seat in range(len(seats)) if row.to_act >> seat & 1),
        rounds=row.rounds,
        origin=row.origin,
        played_on=row.played_on,
        played_at=iso(row.played_at),
        entered_at=iso(row.entered_at),
        tags=tuple(label.tag for label in labels),
        reported=bool(row.reported),
        void=bool(row.void),
    )
