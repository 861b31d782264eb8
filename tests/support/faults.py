"""Each way that things go wrong must end in a clear message and intact data."""

import asyncio
import json
import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any

import httpx
import psycopg

from gurka.service.matches.starting import start_match
from gurka.service.matches.viewing import view
from gurka.service.players.signing_in import add_player
from gurka.service.services import Services
from gurka.wiring import open_services
from tests.support.server_process import ServerProcess
from tests.support.storm import check_intact, rage

# Runs a command, and kills it from within when a method has returned for the third time.
DYING = """import os, sys, importlib, itertools
from gurka.cli.main import main
module, kind, name = sys.argv[1].split(":")
owner, calls = getattr(importlib.import_module(module), kind), itertools.count(1)
real = getattr(owner, name)
dying = lambda *a, **k: (real(*a, **k), next(calls) == 3 and os.kill(os.getpid(), 9))[0]
setattr(owner, name, dying)
main(sys.argv[2:])"""


def command(db: str, *words: object, code: int = 0, dying: str = "", **options: Any) -> str:
    start = ["-c", DYING, dying] if dying else ["-m", "gurka"]
    line = [sys.executable, *start, *map(str, words), "--db", db]
    done = subprocess.run(line, capture_output=True, text=True, timeout=120, **options)
    assert done.returncode == code, done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr if code else done.stdout


def outsider(db: str) -> Any:
    """Another program's connection."""
    if db.startswith("postgresql:"):
        return closing(psycopg.connect(db, autocommit=True))
    return closing(sqlite3.connect(db, isolation_level=None))


def first_move(services: Services, match: str) -> list[str]:
    now = view(services.matches, match, view(services.matches, match).to_act[0])
    assert now.ask is not None
    return ["move", match, "--as", str(now.seat), str(now.ask.options[0])]


def killed_import(db: str, folder: Path) -> str:
    command(source := str(folder / "source.db"), "simulate", "--matches", 8)
    command(source, "export", "--output", export := folder / "all.jsonl")
    command(
        db,
        "import",
        export,
        code=-9,
        dying="gurka.persistence.stores.sql_repository:SqlRepository:append",
    )
    assert json.loads(command(db, "list", "--json")) == []
    said = command(db, "import", export)
    assert command(db, "export") == export.read_text()
    return f"nothing was kept, and the next try says: {said.splitlines()[-1]}"


def killed_migration(db: str, folder: Path) -> str:
    command(db, "list", code=-9, dying="alembic.operations:Operations:create_table")
    command(db, "simulate", "--matches", 2)
    return f"the next command starts afresh: {command(db, 'audit').strip()}"


def full_disk(db: str, folder: Path) -> str:
    """SQLite's files may not grow. PostgreSQL is made to raise the error of a full disk."""
    with closing(open_services(db)) as services, outsider(db) as other:
        move = first_move(
            services, match := start_match(services.matches, "cucumber", {}, ["Ann", "Bo"])
        )
        if db.startswith("postgresql:"):
            other.execute(
                "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql "
                "AS $$ BEGIN RAISE disk_full; END $$;"
                "CREATE TRIGGER fill AFTER INSERT ON events EXECUTE FUNCTION fill()"
            )
            said = command(db, *move, code=1)
            other.execute("DROP TRIGGER fill ON events")
        else:
            size = Path(f"{db}-wal").stat().st_size
            said = command(
                db,
                *move,
                code=1,
                preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size)),
            )
        assert "disk" in said
        assert not view(services.matches, match).trick
        command(db, *move)
        check_intact(services)
    return said.strip()


def locked(db: str, folder: Path) -> str:
    with closing(open_services(db)) as services, outsider(db) as other:
        move = first_move(
            services, match := start_match(services.matches, "cucumber", {}, ["Ann", "Bo"])
        )
        for statement in (
            ["BEGIN", "LOCK heads IN EXCLUSIVE MODE"] if "://" in db else ["BEGIN IMMEDIATE"]
        ):
            other.execute(statement)
        said = command(db, *move, code=1)
        assert "is locked by another program" in said
        assert json.loads(command(db, "show", match, "--json"))["trick"] == []
        other.execute("ROLLBACK")
        command(db, *move)
        check_intact(services)
    return said.strip()


def two_writers(db: str, folder: Path) -> str:
    """The command line moves, simulates, rebuilds and backs up, beside a busy server."""
    with closing(open_services(db)) as services, ExitStack() as stack:
        stack.callback((server := ServerProcess(db, folder / "log")).stop)
        move = first_move(
            services, match := start_match(services.matches, "cucumber", {}, ["Ann", "bot:random"])
        )
        jobs = (
            move,
            ["simulate", "--matches", 20],
            ["db", "rebuild"],
            ["db", "backup", folder / "copy.db"],
        )
        saved = asyncio.run(
            rage(services, [server], 4, (partial(command, db, *job) for job in jobs))
        )
        assert len(view(services.matches, match).tricks) == 1
        assert server.log.read_text() == ""
        check_intact(services)
    with closing(open_services(folder / "copy.db")) as restored:
        assert view(restored.matches, match).tricks
        check_intact(restored)
    return f"{len(saved):,} moves went through beside them, and the backup audits clean"


def one_corrupted_match(db: str, folder: Path) -> str:
    with closing(open_services(db)) as services, outsider(db) as other:
        bad, good = (start_match(services.matches, "cucumber", {}, ["Ann", "Bo"]) for _ in range(2))
        other.execute(f"DROP TRIGGER events_no_update{' ON events' * ('://' in db)}")
        other.execute("UPDATE events SET data = '{' WHERE match_key = 1 AND version = 4")
        said = command(db, "show", bad, code=1)
        assert "is damaged" in said
        assert len(json.loads(command(db, "list", "--json"))) == 2
        command(db, *first_move(services, good))
        assert command(db, "audit", code=1).count("fails at event 4") == 1
    return said.strip()


def replaced_file(db: str, folder: Path) -> str:
    """A backup is moved over a server's file. PostgreSQL has none, and points to db copy."""
    with closing(open_services(db)) as services:
        match = start_match(services.matches, "cucumber", {}, ["Ann", "Bo"])
        *_, seat, card = move = first_move(services, match)
        token = add_player(services.accounts, ("Ann", "Bo")[int(seat)])[1]
    command(db, "db", "backup", backup := folder / "backup.db")
    if "://" in db:
        said = command(db, "db", "restore", backup, code=1)
        assert "db copy" in said
        return said.strip()
    with ExitStack() as stack:
        stack.callback((server := ServerProcess(db, folder / "log")).stop)
        signed = {"Authorization": f"Bearer {token}"}
        client = stack.enter_context(
            httpx.Client(base_url=server.url, headers=signed, trust_env=False, timeout=30)
        )
        assert client.post("/api/me/links").status_code == 201  # so that its log is not empty
        assert "is in use" in command(db, "db", "restore", backup, code=1)
        Path(shutil.copy(backup, folder / "new.db")).replace(db)
        answer = client.post(f"/api/matches/{match}/moves", json={"id": "1", "play": card})
        assert (answer.status_code, client.get("/healthz").status_code) == (503, 503)
        assert "replaced" in answer.json()["message"]
    assert "was replaced while in use" in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
    with outsider(db) as restored, outsider(str(backup)) as saved:
        assert list(restored.iterdump()) == list(saved.iterdump())
    command(db, *move)
    with closing(open_services(db)) as services:
        check_intact(services)
    return str(answer.json()["message"])


FAULTS = (
    killed_import,
    killed_migration,
    full_disk,
    locked,
    two_writers,
    one_corrupted_match,
    replaced_file,
)
