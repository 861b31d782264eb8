import zlib
from collections.abc import Collection, Iterator, Sequence

import msgspec
from sqlalchemy import bindparam, delete, func, literal_column, select, update

from gurka.domain.cards.notation import folded
from gurka.persistence.database import Database
from gurka.persistence.stores.paging import pages
from gurka.persistence.tables import (
    match_facts,
    players,
    season_changes,
    season_tallies,
    seat_facts,
    tags,
)
from gurka.service.stats.kept_season import KeptSeason
from gurka.service.stats.season_cache import OUTSIDER, SeasonCache
from gurka.service.stats.season_tally import SeasonTally

_SHAPE = 1  # raise it when a tally gains a field or the rating model changes
_ROW, _MATCH, _TAG = season_tallies.c, match_facts.c, bindparam("season", type_=tags.c.folded.type)
_ONE = literal_column("1", _MATCH.private.type)  # not bound, or the index could not be used
_OWN = (_ROW.tag == _TAG) & (_ROW.audience == bindparam("who"))
_CHANGED = select(season_changes.c.key).where(season_changes.c.tag == _TAG).exists()
_STORED = select(*_ROW["sort_key", "matches", "data"])
_CURRENT = _STORED.where(_OWN, _ROW.latest == _ONE, ~_CHANGED)
_NEWEST_FIRST = _STORED.where(_OWN).order_by(_ROW.sort_key.desc())
_COUNTS = select(*_ROW["sort_key", "matches"]).where(_OWN)
_DRAIN = (
    delete(season_changes).where(season_changes.c.tag == _TAG).returning(season_changes.c.sort_key)
)
_OUTDATED = delete(season_tallies).where(_ROW.tag == _TAG, _ROW.sort_key >= bindparam("since"))
_NONE_LATEST = (
    update(season_tallies)
    .where(_ROW.tag == _TAG, _ROW.latest == _ONE)
    .values(latest=literal_column("0"))
)
_DROP = delete(season_tallies).where(_OWN, _ROW.sort_key == bindparam("key"))

_IDS = select(players.c.id).where(players.c.person == bindparam("viewer"))
_SITS = select(seat_facts.c.seat).join(players, players.c.id == seat_facts.c.player_id)
_SITS = _SITS.where(seat_facts.c.match_key == _MATCH.match_key)
_WAS_THERE = _SITS.where(players.c.person == bindparam("viewer")).exists() | (
    _MATCH.host.is_not(None) & _MATCH.host.in_(_IDS)
)
_TAGGED = select(tags.c.tag).where(tags.c.match_key == _MATCH.match_key, tags.c.folded == _TAG)
_PRIVATE = select(_MATCH.match_key).where(_MATCH.private == _ONE, _TAGGED.exists())
_HIDDEN = select(_PRIVATE.where(~_WAS_THERE).exists())
_INSIDER = select(_PRIVATE.where(_WAS_THERE).exists())


class SqlSeasonCache(SeasonCache):
    def __init__(self, database: Database) -> None:
        self._database = database

    def exists(self) -> bool:
        return {season_tallies.name, season_changes.name} <= self._database.tables()

    def audience(self, tag: str, viewer: str | None) -> str | None:
        values = {"season": folded(tag), "viewer": viewer}
        if viewer is None or not self._database.fetch(_HIDDEN, values)[0][0]:
            return None
        return viewer if self._database.fetch(_INSIDER, values)[0][0] else OUTSIDER

    def has(self, tag: str, audience: str | None) -> bool:
        return bool(self._database.fetch(_COUNTS, _whose(tag, audience)))

    def current(self, tag: str, audience: str | None) -> SeasonTally | None:
        rows = self._database.fetch(_CURRENT, _whose(tag, audience))
        return _decoded(*rows[0]) if rows else None

    def rewind(self, tag: str, audience: str | None) -> SeasonTally:
        fetch, whose = self._database.fetch, _whose(tag, audience)
        if changes := fetch(_DRAIN, whose):
            fetch(_OUTDATED, whose | {"since": min(key for (key,) in changes)})
            fetch(_NONE_LATEST, whose)
        for row in fetch(_NEWEST_FIRST, whose):
            if season := _decoded(*row):
                return season
            fetch(_DROP, whose | {"key": row[0]})
        return SeasonTally()

    def keep(
        self,
        tag: str,
        audience: str | None,
        tallies: Sequence[SeasonTally],
        latest: bool,
        earlier: Collection[int],
    ) -> None:
        whose, new = _whose(tag, audience), {season.sort_key for season in tallies}
        for key, matches in self._database.fetch(_COUNTS, whose):
            if matches not in earlier or key in new:
                self._database.fetch(_DROP, whose | {"key": key})
        rows = [
            (*whose.values(), s.sort_key, s.matches, int(latest and s is tallies[-1]), _encoded(s))
            for s in tallies
        ]
        self._database.insert(season_tallies, rows)

    def all_kept(self) -> Iterator[KeptSeason]:
        since = select(func.min(season_changes.c.sort_key)).where(season_changes.c.tag == _ROW.tag)
        query = select(season_tallies, since.scalar_subquery())
        for page in pages(self._database, query, list(season_tallies.primary_key), 20):
            for tag, audience, key, matches, latest, data, stale in page:
                if stale is None or key < stale:
                    shown = bool(latest) and stale is None
                    yield KeptSeason(tag, audience or None, shown, _decoded(key, matches, data))


def _whose(tag: str, audience: str | None) -> dict[str, str]:
    return {"season": folded(tag), "who": audience or ""}


def _encoded(season: SeasonTally) -> bytes:
    return zlib.compress(msgspec.msgpack.encode((_SHAPE, season)), 1)


def _decoded(sort_key: str, matches: int, data: bytes) -> SeasonTally | None:
    """None if it is damaged, which zlib's checksum tells. That costs only time."""
    try:
        shape, season = msgspec.msgpack.decode(zlib.decompress(data), type=tuple[int, SeasonTally])
    except (zlib.error, msgspec.DecodeError, TypeError):
        return None
    fits = (shape, season.sort_key, season.matches) == (_SHAPE, sort_key, matches)
    return season if fits else None
