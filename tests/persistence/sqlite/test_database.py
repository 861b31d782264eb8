import os
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

import gurka
from gurka.persistence.schema import REVISIONS, make_current
from gurka.persistence.sqlite import connections as sqlite_engine
from gurka.persistence.sqlite.database import SqliteDatabase
from tests import ROOT
from tests.support.playing import GURKA, dump, play_on, tamper
from tests.support.sweeps import sweep, swept

MIGRATIONS = ROOT / "migrations"
NEW = ("new", "--seat", "Ann", "--seat", "Bo")

RELEASED = sorted((ROOT / "tests/persistence/released").glob("*.sqlite"))


def refused(run, *arguments):
    message = run(*arguments, code=1).err
    assert message.count("\n") == 1
    return message


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE events SET data = '{}'",
        "DELETE FROM events",
        "DELETE FROM heads",
        "INSERT OR REPLACE INTO events SELECT * FROM events",
    ],
)
def test_events_cannot_be_changed(club, db, change):
    club.new(["Ann", "Bo"])
    with (
        closing(sqlite_engine.connect(db, read_only=False)) as connection,
        pytest.raises(sqlite3.IntegrityError, match="never changed"),
    ):
        connection.execute(change)


def test_commits_are_synced_to_disk(services, db):
    with closing(SqliteDatabase(db)) as database, database.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_another_programs_database_is_not_touched(run, db):
    tamper(db, "CREATE TABLE recipes (name)")
    before = db.read_bytes()
    assert "belongs to another program" in refused(run, *NEW)
    assert db.read_bytes() == before
    assert list(db.parent.iterdir()) == [db]


def test_a_newer_database_is_not_touched(run, db):
    run(*NEW)
    tamper(db, "UPDATE gurka_schema SET version_num = '9999'")
    before = db.read_bytes()
    assert "newer Gurka" in refused(run, *NEW)
    assert db.read_bytes() == before


@pytest.mark.parametrize("text", ["Dear diary, " * 50, "x"])
def test_a_file_that_is_no_database_is_not_touched(run, db, text):
    db.write_text(text)
    assert "is not a database" in refused(run, "list")
    assert db.read_text() == text


def test_a_damaged_file_is_named_as_damaged(run, db):
    run("simulate", "--matches", 20)
    os.truncate(db, db.stat().st_size // 3)
    assert "is damaged" in refused(run, "audit")


def test_a_locked_database_can_be_read_but_refuses_a_write(run, db, monkeypatch):
    run(*NEW)
    before = dump(db)
    monkeypatch.setattr(sqlite_engine, "BUSY_SECONDS", 0.05)
    with closing(sqlite3.connect(db)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "is locked by another program" in refused(run, *NEW)
        assert len(run("list", "--json").json) == 1
    assert dump(db) == before


def test_a_read_only_database_can_be_read_but_refuses_a_write(run, db):
    run(*NEW)
    url = f"sqlite:///file:{db}?mode=ro&uri=true"
    assert len(run("list", "--json", "--db", url).json) == 1
    assert "is read-only" in refused(run, *NEW, "--db", url)


def test_a_protected_file_is_read_without_leaving_side_files(run, db, monkeypatch):
    run(*NEW)
    before = sorted(db.parent.iterdir())
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)  # root may write anything
    with gurka.open(db) as club:
        assert [match.status for match in club.matches()] == ["playing"]
        assert sorted(db.parent.iterdir()) == before
    assert "is read-only" in refused(run, *NEW)


@pytest.mark.parametrize(
    ("target", "words"),
    [("{}", "is a folder"), ("{}/no/such.db", "does not exist"), ("mysql://a:pw@h/d", "SQLite")],
)
def test_a_place_that_cannot_hold_a_database_is_refused(run, tmp_path, target, words):
    assert words in refused(run, "list", "--db", target.format(tmp_path))


def test_a_path_may_hold_any_character_and_stand_before_the_command(run, tmp_path):
    odd = tmp_path / "100% kört #1?.db"
    run("--db", odd, *NEW)
    assert len(run("list", "--json", "--db", odd).json) == 1
    assert odd.exists()


def test_the_default_database_is_in_the_data_folder(run, tmp_path, monkeypatch):
    monkeypatch.delenv("GURKA_DB")
    run(*NEW)
    assert [path.name for path in (tmp_path / "home").rglob("*.db")] == ["gurka.db"]


@sweep
def test_processes_that_create_one_database_together_all_succeed(run):
    started = [subprocess.Popen([*GURKA, *NEW], stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [process.wait(60) for process in started] == [0] * 4
    assert run("sql", "SELECT count(*) AS n FROM players", "--json").json == [{"n": 2}]
    assert len(run("list", "--json").json) == 4


def upgrade_with(db, tmp_path, statements):
    scripts = shutil.copytree(MIGRATIONS, tmp_path / "scripts")
    body = "\n    ".join(f"op.execute({statement!r})" for statement in statements)
    (scripts / "versions/next.py").write_text(
        f"from alembic import op\nrevision = 'next'\ndown_revision = {REVISIONS[-1]!r}\n"
        f"def upgrade():\n    {body}\n"
    )
    with closing(SqliteDatabase(db)) as database:
        make_current(database, revisions=(*REVISIONS, "next"), scripts=str(scripts))


def test_an_upgrade_makes_a_copy_first(run, db, tmp_path):
    run(*NEW)
    before = dump(db)
    upgrade_with(db, tmp_path, ["CREATE TABLE more (x)"])
    assert dump(tmp_path / "gurka.db.before-next") == before
    assert "CREATE TABLE more (x);" in dump(db)


def test_an_upgrade_makes_its_copy_beside_an_older_one(run, db, tmp_path):
    run(*NEW)
    before = dump(db)
    (older := tmp_path / "gurka.db.before-next").write_text("older")
    upgrade_with(db, tmp_path, ["CREATE TABLE more (x)"])
    (copy,) = tmp_path.glob("gurka.db.before-next-*")
    assert (dump(copy), older.read_text()) == (before, "older")


def test_an_upgrade_that_is_tried_again_or_comes_second_makes_no_more_copies(run, db, tmp_path):
    run(*NEW)
    with closing(SqliteDatabase(db)) as database:
        for revision in ("next", "next", REVISIONS[-1]):
            with database.upgrading(False, revision):
                pass
        assert database.kept_copies() == [f"{db}.before-next"]


def test_an_upgrade_that_fails_changes_nothing(run, db, tmp_path):
    run(*NEW)
    before = dump(db)
    with pytest.raises(gurka.GurkaError):
        upgrade_with(db, tmp_path, ["CREATE TABLE more (x)", "nonsense"])
    assert dump(db) == before


@pytest.mark.parametrize("fixture", swept(RELEASED, RELEASED[:1]))
def test_a_released_database_audits_and_its_open_matches_can_be_finished(fixture, db):
    shutil.copy(fixture, db)
    with gurka.open(db) as club:
        matches = list(club.matches())
        assert {match.status for match in matches} == {"playing", "finished", "abandoned"}
        for match in matches:
            assert club.audit(match.id).ok
            assert club.view(match.id).scores == match.scores
            if match.status == "playing":
                assert play_on(club, match.id).status == "finished"
                assert club.audit(match.id).ok
        assert {row.player for row in club.stats()} == {"Åsa", "Bo"}


@pytest.mark.parametrize("name", ["friday.db", "./my 100% copy?.db", "~/friday.db"])
@pytest.mark.parametrize("command", ["backup", "copy"])
def test_a_copy_goes_where_a_person_would_name_it(run, club, tmp_path, monkeypatch, command, name):
    match = club.new(["Ann", "Bo"]).id
    (tmp_path / "home").mkdir(exist_ok=True)
    monkeypatch.chdir(tmp_path)
    run("db", command, name)
    assert [one["id"] for one in run("list", "--db", name, "--json").json] == [match]
