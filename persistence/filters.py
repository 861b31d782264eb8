"""A `MatchFilter` as SQL conditions on `match_facts`."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, func, literal, select

from gurka.persistence.tables import heads, match_facts, players, seat_facts
from gurka.service.data.match_filter import MatchFilter
from gurka.service.names import BOT

SEATS_WITH_NAMES = seat_facts.outerjoin(players, players.c.id == seat_facts.c.player_id)
NAME = func.coalesce(players.c.name, BOT + seat_facts.c.bot, seat_facts.c.player_id)


def conditions(wanted: MatchFilter) -> Iterator[ColumnElement[bool]]:
    if wanted.game is not None:
        yield match_facts.c.game == wanted.game
    if wanted.statuses:
        yield match_facts.c.status.in_([status.value for status in wanted.statuses])
    if wanted.origins:
        yield match_facts.c.origin.in_([origin.value for origin in wanted.origins])
    if wanted.player_id is not None:
        own, head = seat_facts.alias(), heads.alias()
        keys = select(own.c.match_key).where(own.c.player_id == wanted.player_id)
        if wanted.waiting:
            due = head.c.to_act.bitwise_and(literal(1).bitwise_lshift(own.c.seat)) != 0
            keys = keys.join(head, head.c.key == own.c.match_key).where(due)
        yield match_facts.c.match_key.in_(keys)
