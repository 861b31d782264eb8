"""The SQL views: whether they are defined as the migrations left them, and making them so."""

import re

from sqlalchemy import Connection, inspect

from gurka.persistence.database import Database


def changed_views(database: Database) -> list[str]:
    with database.reading() as connection:
        there = inspect(connection).get_view_names()
        return [
            name
            for name, query in _definitions(connection).items()
            if name not in there or not database.defines(name, query)
        ]


def restore_views(database: Database) -> None:
    with database.writing() as connection:
        for name in changed_views(database):
            kind = "TABLE" if name in inspect(connection).get_table_names() else "VIEW"
            connection.exec_driver_sql(f"DROP {kind} IF EXISTS {name}")
            connection.exec_driver_sql(f"CREATE VIEW {name} AS {_definitions(connection)[name]}")


def _definitions(connection: Connection) -> dict[str, str]:
    # Imported here because a migration loads Alembic, which would slow every command.
    from gurka.migrations.versions.r0001_log_and_projections import _ISO, VIEWS

    iso = _ISO[connection.dialect.name]
    return {name: re.sub(r"ISO\((.*?)\)", iso, query) for name, query in VIEWS.items()}
