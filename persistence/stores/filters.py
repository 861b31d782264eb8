"""A `MatchFilter` as SQL conditions on `match_facts`, and the names behind seats."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, FromClause, ScalarSelect, func, literal, select

from gurka.domain.cards.notation import folded
from gurka.persistence.tables import heads, match_facts, players, seat_facts, tags
from gurka.service.players.names import BOT
from gurka.service.ports.match_filter import MatchFilter

_ALIAS, _PERSON = players.alias("alias"), players.alias("person")
SEATS_WITH_NAMES = seat_facts.outerjoin(_ALIAS, _ALIAS.c.id == seat_facts.c.player_id).outerjoin(
    _PERSON, _PERSON.c.id == _ALIAS.c.person
)
NAME = func.coalesce(_PERSON.c.name, BOT + seat_facts.c.bot)
PERSON = func.coalesce(_ALIAS.c.person, BOT + seat_facts.c.bot)


def conditions(wanted: MatchFilter) -> Iterator[ColumnElement[bool]]:
    match = match_facts.c
    if wanted.game is not None:
        yield match.game == wanted.game
    if wanted.statuses:
        yield match.status.in_([status.value for status in wanted.statuses])
    if wanted.origins:
        yield match.origin.in_([origin.value for origin in wanted.origins])
    if wanted.counting:
        yield match.void == 0
    if wanted.since is not None:
        yield match.sort_key >= wanted.since
    if wanted.until is not None:
        yield match.sort_key < wanted.until + "~"
    if wanted.visible_to is not None:
        yield (match.private == 0) | _involves(wanted.visible_to)
    if wanted.involving is not None:
        yield _involves(wanted.involving)
    for tag in wanted.tags:
        yield match.match_key.in_(select(tags.c.match_key).where(tags.c.folded == folded(tag)))
    for person in wanted.players:
        own, head = seat_facts.alias(), heads.alias()
        sits = select(own.c.seat).where(own.c.match_key == match.match_key, is_person(own, person))
        if wanted.waiting:
            due = head.c.to_act.bitwise_and(literal(1).bitwise_lshift(own.c.seat)) != 0
            sits = sits.join(head, head.c.key == own.c.match_key).where(due)
        yield sits.exists()


def _involves(person: str) -> ColumnElement[bool]:
    own, hosted = seat_facts.alias(), match_facts.alias()
    ids = select(players.c.id).where(players.c.person == person)
    sits = select(own.c.match_key).where(own.c.player_id.in_(ids))
    return match_facts.c.match_key.in_(
        sits.union_all(select(hosted.c.match_key).where(hosted.c.host.in_(ids)))
    )


def is_person(seats: FromClause, person: str) -> ColumnElement[bool]:
    """Under any of the ids that have been merged into theirs."""
    return seats.c.player_id.in_(select(players.c.id).where(players.c.person == person))


def key_of(match_id: str) -> ScalarSelect[int]:
    return select(heads.c.key).where(heads.c.id == match_id).scalar_subquery()
