import errno
import logging
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import gurka
from gurka.domain.errors.store_error import StoreError
from gurka.persistence.sqlite.database import SqliteDatabase
from gurka.server.running import once_per_loss
from gurka.wiring import open_services
from tests import ROOT
from tests.support.faults import outsider
from tests.support.playing import dump, play_on, tamper

SEATS = ["Ann", "Bo"]
MISHAPS = {
    "replaced": lambda db, backup: shutil.copy(backup, db.with_name("new")).replace(db),
    "overwritten": lambda db, backup: shutil.copyfile(backup, db),
    "moved": lambda db, backup: db.rename(db.with_name("moved.db")),
    "deleted": lambda db, backup: db.unlink(),
}


@pytest.fixture
def backup(services, club, tmp_path):
    """From before the database's second match."""
    club.new(SEATS)
    services.backups.save(path := tmp_path / "backup.db", lambda rows: None)
    play_on(club, club.new(SEATS).id, 3)
    return path


def matches_in(path):
    with gurka.open(path) as club:
        assert all(club.audit(match.id).ok for match in club.matches())
        return len(list(club.matches()))


@pytest.mark.parametrize("mishap", MISHAPS)
def test_nothing_is_read_or_stored_once_the_file_has_gone(services, club, db, backup, mishap):
    match = next(club.matches()).id
    MISHAPS[mishap](db, backup)
    for attempt in (
        lambda: gurka.open(db),
        lambda: club.new(SEATS),
        lambda: club.view(match),
        lambda: club.sql("SELECT 1"),
        services.schedule.changed,
        services.reopen,
        lambda: gurka.open(db),
    ):
        with pytest.raises(gurka.GurkaError, match="while in use") as refused:
            attempt()
        assert refused.value.code == "replaced"
    assert db.exists() == (mishap in ("replaced", "overwritten"))


@pytest.mark.parametrize("mishap", ["replaced", "overwritten"])
def test_closing_does_not_spoil_the_new_file(services, db, backup, mishap):
    second = services.reopen()
    MISHAPS[mishap](db, backup)
    services.close()
    second.close()
    assert db.read_bytes() == backup.read_bytes()
    assert dump(db) == dump(backup)
    assert matches_in(db) == 1


def test_every_refusal_names_the_log_that_was_kept(services, club, db, backup):
    said = set()
    with closing(SqliteDatabase(db)) as other:
        MISHAPS["overwritten"](db, backup)
        for attempt in (lambda: club.new(SEATS), other.confirm, lambda: gurka.open(db)):
            with pytest.raises(gurka.GurkaError, match="was overwritten") as refused:
                attempt()
            said.add(str(refused.value))
    (words,), (log,) = said, db.parent.glob("*.before-loss-*-wal")
    assert str(log) in words


def test_the_servers_log_tells_of_the_loss_once():
    fresh = once_per_loss()
    errors = [StoreError("Gone.", "replaced"), StoreError("Busy.", "busy")] * 2
    passed = [fresh(logging.makeLogRecord({"msg": "%s", "args": (e,)})) for e in errors]
    assert passed == [True, True, False, True]


def test_a_renamed_file_has_all_that_was_acknowledged(club, db, backup):
    MISHAPS["moved"](db, backup)
    club.close()
    assert matches_in(db.with_name("moved.db")) == 2


def test_a_write_is_not_acknowledged_if_the_file_goes_during_it(club, db, backup):
    with (
        closing(SqliteDatabase(db)) as database,
        pytest.raises(gurka.GurkaError, match="was replaced"),
        database.writing(),
    ):
        MISHAPS["replaced"](db, backup)


def test_no_new_database_is_made_after_all_the_files_are_deleted(services, db):
    for path in db.parent.glob("gurka.db*"):
        path.unlink()
    with pytest.raises(gurka.GurkaError, match="moved or deleted"):
        services.reopen()
    assert not db.exists()


@pytest.mark.parametrize("statement", ["SELECT 1", "VACUUM", "CREATE TABLE mine (x)"])
def test_another_programs_upkeep_is_not_taken_for_a_replacement(club, db, backup, statement):
    with outsider(str(db)) as other:
        other.execute(statement)
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    os.utime(db)
    club.new(SEATS)
    assert matches_in(db) == 3


def test_restore_keeps_the_old_database_whole(run, club, db, backup, tmp_path):
    for end in ("", "-wal"):  # as a killed server leaves it
        shutil.copy(f"{db}{end}", tmp_path / f"killed.db{end}")
    before = backup.read_bytes()
    kept = run("db", "restore", backup, "--db", tmp_path / "killed.db", "--json").json["kept"]
    assert (matches_in(tmp_path / "killed.db"), matches_in(kept)) == (1, 2)
    assert (backup.read_bytes(), list(tmp_path.glob("backup*"))) == (before, [backup])


def test_a_restore_that_fails_at_its_last_step_leaves_the_database(
    run, club, db, backup, monkeypatch
):
    def fail(*_):
        raise OSError(errno.EIO, "Input/output error")

    club.close()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", fail)
        assert "Cannot replace" in run("db", "restore", backup, code=1).err
    assert matches_in(db) == 2


def test_restore_needs_no_links(run, club, db, backup, monkeypatch):
    def fail(*_):
        raise PermissionError

    club.close()
    monkeypatch.setattr(os, "link", fail)
    kept = run("db", "restore", backup, "--json").json["kept"]
    assert (matches_in(db), matches_in(kept)) == (1, 2)


def test_a_released_backup_can_be_restored(run, db):
    run("db", "restore", min((ROOT / "tests/persistence/released").glob("*.sqlite")))
    assert run("list", "--json").json


def test_overwriting_a_restored_database_is_noticed(run, club, db, backup):
    club.close()
    run("db", "restore", backup)
    with gurka.open(db) as restored:
        MISHAPS["overwritten"](db, backup)
        os.utime(db, (0, 0))  # whatever the grain of the file system's clock
        with pytest.raises(gurka.GurkaError, match="was overwritten"):
            restored.new(SEATS)


@pytest.mark.parametrize("content", [None, b"", b"x", b"rubbish" * 999])
def test_restore_needs_no_sound_database(run, club, db, backup, content):
    club.close()
    db.unlink() if content is None else db.write_bytes(content)
    kept = run("db", "restore", backup, "--json").json["kept"]
    assert (kept and Path(kept).read_bytes()) == content
    assert matches_in(db) == 1


@pytest.mark.parametrize("opener", [open_services, sqlite3.connect])
def test_restore_refuses_while_the_database_is_open(run, club, db, backup, opener):
    club.close()
    with closing(opener(db)) as other:
        if opener is sqlite3.connect:
            other.execute("SELECT * FROM heads").fetchall()
        assert "is in use" in run("db", "restore", backup, code=1).err
    assert matches_in(db) == 2


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.unlink(), "There is no file"),
        (lambda path: path.write_text(""), "not a Gurka database"),
        (lambda path: path.write_text("Dear diary, " * 50), "not a database"),
        (lambda path: os.truncate(path, path.stat().st_size // 2), "is damaged"),
        (lambda path: tamper(path, "DROP TABLE events"), "is damaged"),
        (lambda path: tamper(path, "DROP TABLE gurka_schema"), "not a Gurka database"),
        (lambda path: tamper(path, "UPDATE gurka_schema SET version_num = '9'"), "newer Gurka"),
    ],
)
def test_restore_refuses_what_is_no_sound_backup(run, club, db, backup, spoil, words):
    club.close()
    spoil(backup)
    before = sorted(db.parent.iterdir())
    assert words in run("db", "restore", backup, code=1).err
    assert (sorted(db.parent.iterdir()), matches_in(db)) == (before, 2)


def test_restore_says_that_a_folder_is_no_backup(run, tmp_path):
    assert f"{tmp_path} is a folder" in run("db", "restore", tmp_path, code=1).err
