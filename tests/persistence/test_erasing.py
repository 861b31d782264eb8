import shutil
import subprocess

import pytest

import gurka
from tests import ROOT
from tests.support.faults import outsider
from tests.support.sweeps import swept

NAME = "Zuleika"
# Read by the server, since its files belong to another user.
IN_FILES = """
SELECT bool_or(position(%s::bytea IN pg_read_binary_file(pg_relation_filepath(oid))) > 0)
FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'i')"""


def is_in_files(target):
    if "://" in target:
        with outsider(target) as other:
            other.execute("CHECKPOINT")
            return other.execute(IN_FILES, [NAME[1:].encode()]).fetchone()[0]
    # In another process, since closing one of the files here would drop SQLite's locks.
    return NAME[1:].encode() in subprocess.check_output(["cat", target, f"{target}-wal"])


@pytest.mark.parametrize("database", swept(["db", "pg"], ["db"]))
def test_forgetting_beside_a_reader_is_unfinished_until_erase(run, request, monkeypatch, database):
    for module in ("sqlite.database", "postgres.erasing"):
        monkeypatch.setattr(f"gurka.persistence.{module}.ERASE_SECONDS", 0.05)
    target = str(request.getfixturevalue(database))
    with gurka.open(target) as club, outsider(target) as reader:
        match = club.new(["Z", "Bo"], tags=[f"{NAME} cup"]).id
        run("players", "rename", "Z", NAME, "--by", NAME, "--db", target)
        run("tag", match, f"{NAME}'s night", "--db", target)
        reader.execute("BEGIN ISOLATION LEVEL REPEATABLE READ" if database == "pg" else "BEGIN")
        reader.execute("SELECT * FROM heads").fetchall()
        said = run("players", "forget", NAME, "--json", "--db", target, code=1)
        assert (said.json["erased"], "db erase" in said.err) == (False, True)
        run("db", "erase", "--db", target, code=1)
        assert is_in_files(target)
        reader.execute("ROLLBACK")
        monkeypatch.setattr("gurka.persistence.postgres.erasing.ERASE_SECONDS", 20)
        assert run("db", "erase", "--json", "--db", target).json == {"erased": True, "copies": []}
        assert not is_in_files(target)


def test_forgetting_names_the_copy_kept_before_an_upgrade(run, db):
    shutil.copy(min((ROOT / "tests/persistence/released").glob("*.sqlite")), db)
    assert f"{db}.before-" in run("players", "forget", "Bo").out


def test_forgetting_names_the_schema_kept_before_an_upgrade(run, pg):
    run("players", "add", "Bo", "--db", pg)
    with outsider(pg) as other:
        other.execute("CREATE SCHEMA gurka_before_0002")
    assert "the schema gurka_before_0002" in run("players", "forget", "Bo", "--db", pg).out
