import pytest

from gurka.persistence.postgres.urls import parameters_of, shown_url


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("postgresql://a:1,b:2/d", {"host": "a,b", "port": "1,2"}),
        ("postgres://[::1]:1,[::2]:2/d", {"host": "::1,::2", "port": "1,2"}),
        ("postgresql://%2Frun%2Fpg:5433/d", {"host": "/run/pg", "port": "5433"}),
        ("postgresql:///d?host=a,b&port=1", {"host": "a,b", "port": "1"}),
        ("postgresql://h:1/d?user=me@home", {"host": "h", "user": "me@home"}),
        ("postgresql+psycopg://u:p%40ss@h/d", {"user": "u", "password": "p@ss"}),
        ("postgresql://u:12/3@h/d", {"host": "h", "password": "12/3"}),
        ("postgresql://u:100%@h/d", {"password": "100%"}),
        ("postgresql:///d?host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
        ("postgresql://h/d?options=-c+x%3D1", {"options": "-c x=1"}),
    ],
)
def test_a_url_is_read_as_libpq_or_sqlalchemy_reads_it(url, expected):
    assert parameters_of(url).items() >= (expected | {"dbname": "d"}).items()


def test_a_url_is_shown_without_its_password():
    found = parameters_of("postgresql://u:secret@a:1,[::1]:2/d?password=secret")
    assert shown_url(found) == "postgresql://u@a:1,[::1]:2/d"


def test_the_next_host_is_tried(run, pg, tmp_path):
    nowhere = str(tmp_path).replace("/", "%2F")
    url = pg.replace("@", f"@{nowhere}:1,")
    run("new", "--seat", "Ann", "--seat", "Bo", "--db", url)
    assert run("sql", "SELECT count(*) AS n FROM matches", "--json", "--db", url).json == [{"n": 1}]


@pytest.mark.parametrize("call", ["pg_terminate_backend(0)", "pg_catalog.PG_STAT_RESET ()"])
def test_sql_refuses_a_function_that_acts(run, pg, call):
    assert "only reads" in run("sql", f"SELECT {call}", "--db", pg, code=1).err
