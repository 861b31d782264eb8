from collections.abc import Sequence

from sqlalchemy import bindparam, delete, insert, select, update

from gurka.domain.errors.version_conflict import VersionConflict
from gurka.events.checkpoints.checkpoint import Checkpoint
from gurka.events.log.commit import Commit
from gurka.events.log.repository import ALL
from gurka.events.projection.facts import Facts
from gurka.persistence.database import Database
from gurka.persistence.stores.checkpoints import write_checkpoints
from gurka.persistence.stores.filters import key_of
from gurka.persistence.stores.projections import write_facts
from gurka.persistence.stores.seals import seal_everything
from gurka.persistence.stores.strays import drop_strays
from gurka.persistence.tables import (
    CACHES,
    FACTS,
    SEASON_CACHES,
    analyses,
    book_changes,
    checkpoints,
    heads,
    metadata,
    seals,
    tally_changes,
)
from gurka.persistence.views import restore_views
from gurka.service.maintenance.projector import Projector


class SqlProjector(Projector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def reset(self) -> None:
        with self._database.writing() as connection:
            metadata.create_all(connection, [*FACTS, *CACHES, checkpoints, seals, book_changes])
            metadata.create_all(connection, [*SEASON_CACHES, analyses])
            restore_views(self._database)
            for table in (*CACHES, *SEASON_CACHES, analyses):
                connection.execute(delete(table))
            connection.execute(insert(tally_changes), {"sort_key": ""})
        drop_strays(self._database)

    def replace(self, commit: Commit) -> None:
        fetch, match_id = self._database.fetch, commit.match_id
        to_act = sum(1 << seat for seat in commit.to_act)
        turn = {"to_act": to_act, "turn_at": commit.turn_at, "due_at": commit.due_at}
        with self._database.writing():
            found = fetch(_TO_ACT, turn | {"match": match_id, "seen": commit.records[-1].hash})
            if not found:
                raise VersionConflict(f"Match {match_id[:8]} has changed meanwhile.")
            key = found[0][0]
            self._replace_facts(key, match_id, commit.facts)
            write_checkpoints(self._database, key, -ALL, commit.checkpoints)

    def replace_facts(self, match_id: str, facts: Facts) -> None:
        with self._database.writing():
            self._replace_facts(self._database.fetch(_KEY, {"id": match_id})[0][0], match_id, facts)

    def lengths(self) -> dict[str, int]:
        with self._database.reading() as connection:
            return dict(
                connection.execute(select(*heads.c["id", "version"]).order_by(heads.c.key)).all()
            )

    def seal_everything(self) -> None:
        with self._database.writing():
            seal_everything(self._database)

    def add_checkpoints(self, match_id: str, new: Sequence[Checkpoint]) -> None:
        with self._database.writing() as connection:
            key = connection.execute(select(key_of(match_id))).scalar_one()
            write_checkpoints(self._database, key, new[0].version, new)

    def _replace_facts(self, key: int, match_id: str, facts: Facts) -> None:
        for clearing in _CLEARINGS:
            self._database.fetch(clearing, {"key": key})
        write_facts(self._database, [(key, match_id, facts)])


_KEY = select(heads.c.key).where(heads.c.id == bindparam("id"))
_TO_ACT = (
    update(heads)
    .where(heads.c.id == bindparam("match"), heads.c.hash == bindparam("seen"))
    .values({name: bindparam(name) for name in ("to_act", "turn_at", "due_at")})
    .returning(heads.c.key)
)
_CLEARINGS = [delete(table).where(table.c.match_key == bindparam("key")) for table in FACTS]
