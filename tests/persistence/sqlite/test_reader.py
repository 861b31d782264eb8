import csv
import io

import pytest

from tests.support.playing import dump, play_on


def test_the_views_agree_with_a_replay(club):
    match = club.new(["Ann", "bot:random", "Bo"], options={"copies": 8}, seed=5).id
    view = play_on(club, match)
    steps = list(club.replay(match))
    plays = club.sql("SELECT * FROM plays ORDER BY round, trick, position")
    assert [(p["round"], p["seat"], p["card"], p["forced"]) for p in plays] == [
        (
            step.round,
            step.events[0].data["seat"],
            step.events[0].data["card"],
            len(step.options) == 1,
        )
        for step in steps
        if step.move
    ]
    takers = [e.data["seat"] for step in steps for e in step.events if e.type == "trick_taken"]
    assert [play["seat"] for play in plays if play["won"]] == takers
    assert {(p["seat"], p["player"]) for p in plays} == set(enumerate(view.players))

    sheet = club.score_sheet(match)
    kept = club.sql("SELECT card FROM hands WHERE kept ORDER BY round, seat")
    assert [row["card"] for row in kept] == [cards[0] for row in sheet for cards in row.kept]
    rounds = club.sql("SELECT points, total FROM round_results ORDER BY round, seat")
    assert [tuple(row.values()) for row in rounds] == [
        pair for row in sheet for pair in zip(row.points, row.totals, strict=True)
    ]
    results = club.sql("SELECT player, total, place FROM match_results ORDER BY seat")
    assert [tuple(row.values()) for row in results] == list(
        zip(view.players, view.scores, view.places, strict=True)
    )
    assert club.sql("SELECT DISTINCT rank FROM hands WHERE card LIKE 'J_'") == [{"rank": 11}]


def test_the_views_never_hold_a_live_round(club):
    play_on(club, club.new(["Ann", "Bo"], seed=1).id, moves=13)
    for view in ("hands", "plays", "round_results"):
        assert club.sql(f"SELECT DISTINCT round FROM {view}") == [{"round": 1}]
    assert club.sql("SELECT * FROM match_results") == []


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM players",
        "DROP VIEW plays",
        "WITH x AS (SELECT 1) UPDATE players SET name = 'x' RETURNING name",
        "PRAGMA journal_mode = DELETE",
        "PRAGMA writable_schema = ON",
        "UPDATE sqlite_master SET sql = ''",
        "SELECT 1; DELETE FROM players",
        "CREATE TEMP TABLE t (x)",
        "ATTACH '{}' AS other",
        "VACUUM INTO '{}'",
        "SELECT nonsense",
        "",
    ],
)
def test_sql_cannot_write_and_refuses_in_one_line(run, db, tmp_path, query):
    run("new")
    before = dump(db)
    assert run("sql", query.format(tmp_path / "other.db"), code=1).err.count("\n") == 1
    assert dump(db) == before
    assert not (tmp_path / "other.db").exists()


def test_sql_can_read_inside_json_and_recurse(run):
    run("new")
    cards = "SELECT count(*) AS n FROM events, json_each(data, '$.hands[0]')"
    assert run("sql", cards, "--json").json == [{"n": 6}]
    counting = "WITH RECURSIVE c(n) AS (SELECT 1 UNION SELECT n + 1 FROM c LIMIT 3) SELECT * FROM c"
    assert run("sql", counting, "--csv").out == "n\n1\n2\n3\n"


def test_json_keeps_repeated_columns_and_stays_json(run):
    rows = run("sql", "SELECT 1 AS a, x'ff' AS a, 9e999 AS b", "--json").json
    assert rows == [{"a": 1, "a:1": "ff", "b": "inf"}]


def test_a_name_stays_text_in_a_spreadsheet(run):
    run("new", "--seat", "=1+1", "--seat", 'Bo, "the Ace"')
    out = run("sql", "SELECT name, -1 FROM players ORDER BY name", "--csv").out
    assert list(csv.reader(io.StringIO(out)))[1:] == [["'=1+1", "-1"], ['Bo, "the Ace"', "-1"]]
