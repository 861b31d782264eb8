from collections.abc import Iterator, Sequence
from typing import Any, assert_never

from msgspec.structs import replace
from sqlalchemy import (
    ColumnElement,
    Double,
    FromClause,
    Select,
    case,
    cast,
    func,
    literal,
    select,
)

from gurka.events.projection.sums import BARE, NO_BID, NO_TRUMP, POINTS
from gurka.persistence.database import Database
from gurka.persistence.schema import SUMMED_SINCE, format_of
from gurka.persistence.stores.filters import conditions, is_person, of_first_player
from gurka.persistence.tables import match_facts, seat_facts, sum_facts
from gurka.service.insights.measure import Measure
from gurka.service.insights.scale import Scale
from gurka.service.insights.split import Split
from gurka.service.insights.sum_reader import Group, SumReader
from gurka.service.insights.total import Total
from gurka.service.players.names import BOT
from gurka.service.ports.match_filter import MatchFilter

_MATCH, _SUM = match_facts.c, sum_facts.c
_OWN, _OTHER, _THIRD = (seat_facts.alias(name) for name in ("own", "other", "third"))
_SEATED = _OWN.join(match_facts, _MATCH.match_key == _OWN.c.match_key)
# The 0 makes SQLite go from a seat to its sums, and not read all of a match's sums to find seats.
_SUMMED = _SEATED.join(
    sum_facts, (_SUM.match_key == _OWN.c.match_key) & (_SUM.seat == _OWN.c.seat + 0)
)
_SIDE_SIZE = (
    select(func.count())
    .where(_THIRD.c.match_key == _OWN.c.match_key, _THIRD.c.side == _OWN.c.side)
    .scalar_subquery()
)
# In these, partners' equal samples fall in one group.
_SIDES_TOGETHER = (Split.NOTHING, Split.MONTH, Split.YEAR, Split.SEATS, Split.TRUMP, Split.OPPONENT)

Figure = ColumnElement[Any]

_PLACED = _OWN.c.place.is_not(None)
# Where only the places are known, there are no rounds and every total is 0.
_SCORED = (_MATCH.rounds > 0) | (
    select(_THIRD.c.seat)
    .where(_THIRD.c.match_key == _OWN.c.match_key, _THIRD.c.total != 0)
    .exists()
)
# The measures of a final result: each one's value, and the seats that have one.
_RESULTS: dict[str, tuple[Figure, ColumnElement[bool]]] = {
    "wins": (case((_OWN.c.place == 1, 1), else_=0), _PLACED),
    "place": (_OWN.c.place, _PLACED),
    "total": (cast(_OWN.c.total, Double), _PLACED & _SCORED),
}


class SqlSumReader(SumReader):
    def __init__(self, database: Database) -> None:
        self._database = database

    def is_filled(self) -> bool:
        return format_of(self._database) >= SUMMED_SINCE

    def split(
        self, wanted: MatchFilter, measure: Measure, by: Split, bots: bool
    ) -> dict[Group, Total]:
        rows, where, (samples, *sums) = _samples(measure)
        shared = measure.of_side and not wanted.players and by in _SIDES_TOGETHER
        independent = cast(samples, Double) / _SIDE_SIZE if shared else None
        if by in (Split.OPPONENT, Split.PARTNER):
            rows = rows.join(_OTHER, _OTHER.c.match_key == _OWN.c.match_key)
        group, within = _group(by)
        query = select().select_from(rows).where(where, *within, *_seats(wanted, bots))
        return self._added(query, group, samples, independent, sums)

    def by_measure(self, wanted: MatchFilter, everyone: bool) -> dict[tuple[str, str], Total]:
        where = conditions(wanted) if everyone else _seats(wanted, bots=True)
        query = select().select_from(_SUMMED).where(*where)
        sums = list(_SUM["total", "fair", "squares"])
        return self._added(query, _SUM.measure, _SUM.samples, None, sums)

    def latest_measures(self, wanted: MatchFilter, matches: int) -> set[str]:
        latest = select(_MATCH.match_key).where(*conditions(wanted))
        latest = latest.order_by(_MATCH.sort_key.desc()).limit(matches)
        with self._database.reading() as connection:
            return set(
                connection.scalars(
                    select(_SUM.measure).where(_SUM.match_key.in_(latest)).distinct()
                )
            )

    def _added(
        self,
        query: Select[Any],
        group: Figure | None,
        samples: Figure,
        independent: Figure | None,
        sums: Sequence[Figure],
    ) -> dict[Any, Total]:
        keys = [_MATCH.game, *([] if group is None else [group.label("grouped")])]
        count = func.sum(samples)
        figures = [
            count,
            count if independent is None else func.sum(independent),
            *map(func.sum, sums),
        ]
        with self._database.reading() as connection:
            found = connection.execute(query.add_columns(*figures, *keys).group_by(*keys)).all()
        return {
            (row[5], None if group is None else row[6]): Total(int(row[0]), *map(float, row[1:5]))
            for row in found
            if row[0]
        }


def _samples(measure: Measure) -> tuple[FromClause, ColumnElement[bool], list[Figure]]:
    """Rows, those of them that count, and each one's samples, total, fair total and squares."""
    if measure.stored is None:
        value, known = _RESULTS[measure.key]
        return _SEATED, known, [literal(1), value, literal(0), value * value]
    if not measure.is_line:
        return (
            _SUMMED,
            _SUM.measure == measure.stored,
            list(_SUM["samples", "total", "fair", "squares"]),
        )
    # Every round gave a sample of points, so those less the bare ones count the rounds.
    is_line = _SUM.measure == measure.stored
    total, squares = (
        _SUM["samples", "samples"] if measure.scale is Scale.SHARE else _SUM["total", "squares"]
    )
    figures: list[Figure] = [
        case((is_line, 0), (_SUM.measure == BARE, -_SUM.samples), else_=_SUM.samples),
        case((is_line, total), else_=0),
        literal(0),
        case((is_line, squares), else_=0),
    ]
    return _SUMMED, _SUM.measure.in_([measure.stored, POINTS, BARE]), figures


def _seats(wanted: MatchFilter, bots: bool) -> Iterator[ColumnElement[bool]]:
    yield from conditions(replace(wanted, players=()), from_player=bool(wanted.players))
    if wanted.players:
        yield is_person(_OWN, wanted.players[0])
        yield from of_first_player(wanted, _OWN)
        yield from conditions(MatchFilter(players=wanted.players[1:]))
    elif not bots:
        yield _OWN.c.player_id.is_not(None)


def _group(by: Split) -> tuple[Figure | None, list[ColumnElement[bool]]]:
    """What rows are grouped by, and which of them have a group."""
    match by:
        case Split.NOTHING:
            return None, []
        case Split.PLAYER:
            return _who(_OWN), [_who(_OWN).is_not(None)]
        case Split.MONTH | Split.YEAR:
            return func.substr(_MATCH.played_on, 1, 7 if by is Split.MONTH else 4), []
        case Split.SEAT:
            return _OWN.c.seat, []
        case Split.SEATS:
            return _MATCH.seats, []
        case Split.TRUMP:
            return _SUM.trump, [_SUM.trump != NO_TRUMP]
        case Split.BID:
            return _SUM.bid, [_SUM.bid != NO_BID]
        case Split.OPPONENT | Split.PARTNER:
            # Three bots of one kind are one opponent, not three.
            twin = (
                select(_THIRD.c.seat)
                .where(
                    _THIRD.c.match_key == _OTHER.c.match_key,
                    _THIRD.c.seat < _OTHER.c.seat,
                    _THIRD.c.bot == _OTHER.c.bot,
                    _stands(_THIRD, by),
                )
                .correlate(_OWN, _OTHER)
            )
            named = _OTHER.c.player_id.is_not(None) | (_OTHER.c.bot.is_not(None) & ~twin.exists())
            return _who(_OTHER), [_stands(_OTHER, by), named]
        case _:
            assert_never(by)


def _stands(seats: FromClause, by: Split) -> ColumnElement[bool]:
    if by is Split.OPPONENT:
        return seats.c.side != _OWN.c.side
    return (seats.c.side == _OWN.c.side) & (seats.c.seat != _OWN.c.seat)


def _who(seats: FromClause) -> Figure:
    return func.coalesce(seats.c.player_id, BOT + seats.c.bot)
