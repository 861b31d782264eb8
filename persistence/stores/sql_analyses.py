from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import asdict
from sqlalchemy import delete, insert, select

from gurka.domain.errors.store_error import StoreError
from gurka.persistence.database import Database
from gurka.persistence.stores.filters import key_of
from gurka.persistence.tables import analyses, events
from gurka.service.analysis.analyses import Analyses
from gurka.service.analysis.kept_round import KeptRound

_ROW = analyses.c
_WITH_HASH = select(*(_ROW[name] for name in KeptRound.__struct_fields__), events.c.hash).join_from(
    analyses, events, (events.c.match_key == _ROW.match_key) & (events.c.version == _ROW.version)
)


class SqlAnalyses(Analyses):
    def __init__(self, database: Database) -> None:
        self._database = database

    def kept(
        self, match_id: str, seats: Sequence[int], rounds: range
    ) -> list[tuple[KeptRound, bytes]]:
        query = _WITH_HASH.where(
            _ROW.match_key == key_of(match_id),
            _ROW.round.between(rounds.start, rounds.stop - 1),
            _ROW.seat.in_(seats),
        )
        with suppress(StoreError):
            if analyses.name in self._database.tables():
                with self._database.reading() as connection:
                    return [(KeptRound(*row[:-1]), row[-1]) for row in connection.execute(query)]
        return []

    def keep(self, match_id: str, row: KeptRound) -> None:
        key = key_of(match_id)
        old = (_ROW.match_key == key, _ROW.round == row.round, _ROW.seat == row.seat)
        with suppress(StoreError):
            if analyses.name in self._database.tables():
                with self._database.writing() as connection:
                    connection.execute(delete(analyses).where(*old))
                    connection.execute(insert(analyses).values(match_key=key, **asdict(row)))
