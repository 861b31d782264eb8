from collections.abc import Collection

from sqlalchemy import bindparam, insert, select

from gurka.domain.cards.notation import folded
from gurka.persistence.database import Database
from gurka.persistence.tables import players
from gurka.service.data.player import Player
from gurka.service.ports.roster import Roster

_BY_NAME = select(*players.c["id", "name"]).where(players.c.folded == bindparam("folded"))
_BY_ID = select(*players.c["id", "name"]).where(players.c.id == bindparam("id"))


class SqlRoster(Roster):
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, name: str) -> Player | None:
        rows = self._database.fetch(_BY_NAME, {"folded": folded(name)})
        return Player(*rows[0]) if rows else None

    def enrol(self, player: Player) -> Player:
        with self._database.writing() as connection:
            if owner := self.find(player.name):
                return owner
            row = {"id": player.id, "name": player.name, "folded": folded(player.name)}
            connection.execute(insert(players), row)
        return player

    def names(self, ids: Collection[str]) -> dict[str, str]:
        return dict(row for one in ids for row in self._database.fetch(_BY_ID, {"id": one}))
