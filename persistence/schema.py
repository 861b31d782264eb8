"""Creating, recognising and upgrading a database. What is not ours is never written to."""

from typing import TYPE_CHECKING

from sqlalchemy import Connection

from gurka.domain.errors.store_error import StoreError
from gurka.domain.wording import quoted
from gurka.persistence.database import Database
from gurka.persistence.tables import metadata

if TYPE_CHECKING:
    from alembic.config import Config

# Oldest first. Listed here because importing Alembic to ask would slow every command by half.
REVISIONS = ("0001",)
SCRIPTS = "gurka:migrations"
VERSION_TABLE = "gurka_schema"
_NAMES = {
    "sqlite": "SELECT name FROM sqlite_master",
    "postgresql": "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()",
}


def make_current(
    database: Database, revisions: tuple[str, ...] = REVISIONS, scripts: str = SCRIPTS
) -> None:
    with database.reading() as connection:
        if (found := _revision(connection, database.name, revisions)) == revisions[-1]:
            return
    from alembic import command

    with database.upgrading(found is None, revisions[-1]) as connection:
        _revision(connection, database.name, revisions)  # another process may have been first
        command.upgrade(alembic_config(connection, scripts), revisions[-1])


def alembic_config(connection: Connection, scripts: str = SCRIPTS) -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    config.attributes.update(connection=connection, metadata=metadata, version_table=VERSION_TABLE)
    return config


def _revision(connection: Connection, path: str, known: tuple[str, ...]) -> str | None:
    """None for an empty database."""
    names = connection.exec_driver_sql(_NAMES[connection.dialect.name]).scalars().all()
    if not names:
        return None
    if VERSION_TABLE not in names:
        words = f"The database {path} belongs to another program. Name another with --db."
        raise StoreError(words, "foreign")
    found = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if found is None:
        raise StoreError(f"The database {path} is damaged: it has no format.", "damaged_database")
    if found not in known:
        words = (
            f"The database {path} is from a newer Gurka (format {quoted(found)}). Upgrade Gurka."
        )
        raise StoreError(words, "newer")
    return str(found)
