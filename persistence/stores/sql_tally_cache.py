from collections.abc import Sequence

from msgspec.structs import astuple
from sqlalchemy import and_, bindparam, delete, func, insert, select

from gurka.persistence.database import Database
from gurka.persistence.schema import format_of
from gurka.persistence.tables import tallies, tally_changes, tally_owners
from gurka.service.stats.tally import Tally
from gurka.service.stats.tally_cache import Owner, TallyCache

_RATED_AS_NOW_SINCE = "0003"  # the format that came with this rating model
_FIGURES = [tallies.c[name] for name in Tally.__struct_fields__]
_LATER = tallies.alias("later")
_NEWEST = (
    select(func.max(_LATER.c.sort_key))
    .where(_LATER.c.game == tally_owners.c.game, _LATER.c.player == tally_owners.c.player)
    .scalar_subquery()
)
_LATEST = (
    select(*tally_owners.c, _NEWEST.label("sort_key")).cte("latest").prefix_with("MATERIALIZED")
)
_CURRENT = select(*_LATEST.c["game", "player"], *_FIGURES).join_from(
    _LATEST, tallies, and_(*(key == tallies.c[key.name] for key in _LATEST.c))
)
_ANY_CHANGE = select(func.min(tally_changes.c.key))
_HISTORY = (
    select(tallies.c.sort_key, *_FIGURES)
    .where(tallies.c.game == bindparam("game"), tallies.c.player == bindparam("player"))
    .where(tallies.c.matches.op("%")(bindparam("every")) == bindparam("rest"))
    .order_by(tallies.c.sort_key)
)


class SqlTallyCache(TallyCache):
    def __init__(self, database: Database) -> None:
        self._database = database

    def is_obsolete(self) -> bool:
        return format_of(self._database) < _RATED_AS_NOW_SINCE

    def is_stale(self) -> bool:
        return self._database.fetch(_ANY_CHANGE, {})[0][0] is not None

    def rewind(self) -> str | None:
        with self._database.writing() as connection:
            earliest = delete(tally_changes).returning(tally_changes.c.sort_key)
            start: str | None = min(connection.scalars(earliest), default=None)
            if start is not None:
                connection.execute(delete(tallies).where(tallies.c.sort_key >= start))
        return start

    def extend(self, rows: Sequence[tuple[Owner, str, Tally]], stale_from: str | None) -> None:
        with self._database.writing() as connection:
            known = {tuple(owner) for owner in connection.execute(select(tally_owners))}
            self._database.insert(tally_owners, list({owner for owner, _, _ in rows} - known))
            self._database.insert(tallies, [(*who, key, *astuple(t)) for who, key, t in rows])
            if stale_from is not None:
                connection.execute(insert(tally_changes), {"sort_key": stale_from})

    def current(self) -> dict[Owner, Tally]:
        return {(row[0], row[1]): Tally(*row[2:]) for row in self._database.fetch(_CURRENT, {})}

    def history(self, owner: Owner, every: int, rest: int) -> list[tuple[str, Tally]]:
        values = {"game": owner[0], "player": owner[1], "every": every, "rest": rest}
        return [(row[0], Tally(*row[1:])) for row in self._database.fetch(_HISTORY, values)]
