"""Rows whose match has no head."""

from sqlalchemy import Table, delete, select

from gurka.persistence.database import Database
from gurka.persistence.tables import FACTS, events, heads, tags

SHOWN = (*FACTS, tags)  # where such rows would still count in a figure or a list


def stray_keys(database: Database, table: Table) -> list[int]:
    with database.reading() as connection:
        keys = select(table.c.match_key).distinct().except_(select(heads.c.key))
        return list(connection.scalars(keys))


def drop_strays(database: Database) -> None:
    """They are looked for outside the write lock, since that reads whole tables."""
    for table in SHOWN:
        # A log that has lost only its head may get it back, and then needs its tags.
        owner = events.c.match_key if table is tags else heads.c.key
        for key in stray_keys(database, table):
            owned = select(owner).where(owner == key).exists()
            with database.writing() as connection:
                connection.execute(delete(table).where(table.c.match_key == key, ~owned))
