from sqlalchemy import bindparam, delete, select

from gurka.persistence.database import Database
from gurka.persistence.tables import players, tokens
from gurka.service.data.player import Player
from gurka.service.ports.tokens import Tokens

_OWNER = (
    select(*players.c["id", "name"])
    .join_from(tokens, players, players.c.id == tokens.c.player_id)
    .where(tokens.c.digest == bindparam("digest"))
)


class SqlTokens(Tokens):
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, digest: bytes, person: str, at: int) -> None:
        with self._database.writing():
            self._database.insert(tokens, [(digest, person, at)])

    def owner(self, digest: bytes) -> Player | None:
        rows = self._database.fetch(_OWNER, {"digest": digest})
        return Player(*rows[0]) if rows else None

    def revoke(self, person: str, digest: bytes | None = None) -> int:
        theirs = delete(tokens).where(tokens.c.player_id == person)
        with self._database.writing() as connection:
            chosen = theirs if digest is None else theirs.where(tokens.c.digest == digest)
            return connection.execute(chosen).rowcount
