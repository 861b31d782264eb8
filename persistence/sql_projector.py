from collections.abc import Sequence

from sqlalchemy import bindparam, delete, insert, update

from gurka.events.projection.facts import Facts
from gurka.persistence.database import Database
from gurka.persistence.projections import write_facts
from gurka.persistence.tables import CACHES, FACTS, heads, metadata, tally_changes
from gurka.service.ports.projector import Projector


class SqlProjector(Projector):
    def __init__(self, database: Database) -> None:
        self._database = database

    def reset(self) -> None:
        with self._database.writing() as connection:
            metadata.create_all(connection, [*FACTS, *CACHES])
            for table in CACHES:
                connection.execute(delete(table))
            connection.execute(insert(tally_changes), {"sort_key": ""})

    def replace(self, match_id: str, facts: Facts, to_act: Sequence[int]) -> None:
        fetch = self._database.fetch
        with self._database.writing():
            ((key,),) = fetch(_TO_ACT, {"match": match_id, "to_act": sum(1 << s for s in to_act)})
            for clearing in _CLEARINGS:
                fetch(clearing, {"key": key})
            write_facts(self._database, [(key, match_id, facts)])


_TO_ACT = (
    update(heads)
    .where(heads.c.id == bindparam("match"))
    .values(to_act=bindparam("to_act"))
    .returning(heads.c.key)
)
_CLEARINGS = [delete(table).where(table.c.match_key == bindparam("key")) for table in FACTS]
