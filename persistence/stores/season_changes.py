"""Telling the seasons' tallies what has outdated them, in the transaction of the change.

A season of which nothing is kept needs no telling.
"""

from collections.abc import Iterable
from functools import partial

from sqlalchemy import Text, bindparam, cast, delete, insert, select

from gurka.persistence.database import Database
from gurka.persistence.tables import heads, match_facts, season_changes, season_tallies, tags

_KEPT, _GIVEN = select(season_tallies.c.tag), cast(bindparam("given"), Text)
_ADD = partial(insert(season_changes).inline().from_select, ["tag", "sort_key"])
_RESULT = _ADD(
    select(tags.c.folded, _GIVEN)
    .where(tags.c.match_key == bindparam("match"))
    .where(_KEPT.where(season_tallies.c.tag == tags.c.folded).exists())
)
_TAG = _ADD(
    select(_GIVEN, match_facts.c.sort_key)
    .join_from(match_facts, heads)
    .where(heads.c.id == bindparam("match"), _KEPT.where(season_tallies.c.tag == _GIVEN).exists())
)
_ALL = [delete(season_tallies), delete(season_changes)]


def result_changed(database: Database, key: int, since: str) -> None:
    """`since` is a sort key that the match has, or had."""
    database.fetch(_RESULT, {"match": key, "given": since})


def tags_changed(database: Database, match_id: str, folded: Iterable[str]) -> None:
    """The match has been given these, or has lost them."""
    for tag in folded:
        database.fetch(_TAG, {"match": match_id, "given": tag})


def drop_seasons(database: Database) -> None:
    for clearing in _ALL:
        database.fetch(clearing, {})
