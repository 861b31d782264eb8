import pytest
from sqlalchemy import event

import gurka
from gurka.wiring import open_database
from tests.support.faults import outsider
from tests.support.playing import tamper


@pytest.fixture(params=["db", "pg"])
def database(request):
    yield (opened := open_database(str(request.getfixturevalue(request.param)))[0])
    opened.close()


def test_ctrl_c_in_a_query_is_only_an_interruption(database):
    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), database.reading() as connection:  # noqa: PT012
        event.listen(connection.engine, "do_execute", interrupt, once=True)
        connection.exec_driver_sql("SELECT 1")
    with database.reading() as connection:
        assert connection.exec_driver_sql("SELECT 1").scalar() == 1


@pytest.mark.parametrize("sql", ["INSERT INTO gurka_schema SELECT * FROM gurka_schema", "nonsense"])
def test_a_refused_statement_is_not_damage(database, sql):
    with pytest.raises(gurka.GurkaError) as refused, database.writing() as connection:
        connection.exec_driver_sql(sql)
    assert refused.value.code == "store_error"


def test_a_triggers_refusal_is_not_damage(club, db):
    tamper(
        db, "CREATE TRIGGER no BEFORE INSERT ON events BEGIN SELECT RAISE(ABORT, 'not now'); END"
    )
    with pytest.raises(gurka.GurkaError, match="refused the change: not now"):
        club.new(["Ann", "Bo"])


def test_a_closed_club_says_so(club):
    match = club.new(["Ann", "Bo"]).id
    club.close()
    for attempt in (lambda: club.new(["Ann", "Bo"]), lambda: club.audit(match)):
        with pytest.raises(gurka.GurkaError, match="has been closed"):
            attempt()


def test_text_that_cannot_be_decoded_is_damage(club, db):
    match = club.new(["Ann", "Bo"]).id
    tamper(db, "UPDATE events SET data = CAST(x'ff' AS TEXT) WHERE version = 2")
    assert not club.audit(match).ok


def test_a_statement_timeout_is_not_a_lost_database(run, pg):
    run("list", "--db", pg)
    with outsider(pg) as other:
        other.execute(f"ALTER DATABASE {pg.rpartition('/')[2]} SET statement_timeout = 300")
    said = run("sql", "SELECT pg_sleep(60)", "--db", pg, code=1).err
    assert "statement_timeout" in said
    assert "reached" not in said
