"""Putting a backup's contents in place of a database that is in use, as other programs do."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from gurka.cli.remote import call
from gurka.events.views.view import View
from gurka.persistence.tables import metadata
from gurka.service.matches.starting import start_match
from gurka.service.players.signing_in import add_player
from gurka.wiring import open_services
from tests.support.faults import command, outsider
from tests.support.server_process import ServerProcess
from tests.support.storm import check_intact


def rewind(db: object, backup: Path) -> None:
    with closing(sqlite3.connect(backup)) as saved, outsider(str(db)) as live:
        if isinstance(live, sqlite3.Connection):
            return saved.backup(live)
        with live.transaction():
            live.execute("SET LOCAL session_replication_role = replica")  # no triggers
            for table in metadata.sorted_tables:
                live.execute(f"DELETE FROM {table.name}")
                marks = ", ".join(["%s"] * len(table.c))
                rows = saved.execute(f"SELECT * FROM {table.name}").fetchall()
                live.cursor().executemany(f"INSERT INTO {table.name} VALUES ({marks})", rows)


def restored_under_two_servers(db: str, folder: Path) -> str:
    """One server's cache is of a move that the restore undid, and the other's of another card."""
    with closing(open_services(db)) as services, ExitStack() as stack:
        ann, bo = (add_player(services.accounts, name)[1] for name in ("Ann", "Bo"))
        match = start_match(services.matches, "cucumber", {}, ["Ann", "Bo"], 1)
        one, other = (ServerProcess(db, folder / "log") for _ in range(2))
        for server in (one, other):
            stack.callback(server.stop)

        def play(server: ServerProcess, token: str, card: str) -> View:
            return call(
                server.url, token, f"POST /matches/{match}/moves", View, {"id": card, "play": card}
            )

        command(db, "db", "backup", backup := folder / "backup.db")
        play(one, ann, "2C")
        rewind(db, backup)
        play(other, ann, "4C")
        assert play(one, bo, "JC").tricks[0].cards == ("4C", "JC")
        check_intact(services)
    return "the move is decided again on the restored log, which audits clean"
