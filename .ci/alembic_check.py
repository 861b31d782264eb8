"""`alembic check`: the migrations must build exactly the tables that the code declares."""

import sys
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.script import ScriptDirectory

from gurka.persistence.schema import REVISIONS, alembic_config, make_current
from gurka.persistence.sqlite.database import SqliteDatabase

path = Path(sys.argv[1]).resolve()
with closing(SqliteDatabase(path)) as database:
    make_current(database)
    with database.reading() as connection:
        config = alembic_config(connection)
        command.check(config)
        scripts = [
            script.revision for script in ScriptDirectory.from_config(config).walk_revisions()
        ]
        if scripts[::-1] != list(REVISIONS):
            sys.exit(f"REVISIONS lists {REVISIONS}, and the scripts are {scripts[::-1]}.")
