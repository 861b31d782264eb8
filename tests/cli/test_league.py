import csv

from tests.support.seasons import result


def test_the_table_as_text_json_and_csv(run, club):
    result(club, {"Ann": 3, "=Bo": 1, "[red]Cy": 1})
    result(club, {"Ann": 1, "=Bo": 2}, "2026-02-06")
    assert run("league", "--points", "5,3,2", "--json").json == [
        {"rank": 1, "player": "Ann", "points": 8, "matches": 2},
        {"rank": 2, "player": "=Bo", "points": 7.5, "matches": 2},
        {"rank": 3, "player": "[red]Cy", "points": 2.5, "matches": 1},
    ]
    assert run("league", "--points", "5", "--since", "2026-02", "--json").json[0]["player"] == "=Bo"
    rows = csv.DictReader(run("league", "--points", "5,3", "--best", 1, "--csv").out.splitlines())
    found = [(row["player"], row["points"], row["dropped_points"]) for row in rows]
    assert found == [("'=Bo", "5", "1.5"), ("Ann", "5", "3"), ("[red]Cy", "1.5", "0")]
    plain = run("league")
    assert "[red]Cy" in plain.out
    assert "default" in plain.err
    assert "dropped" in run("league", "player", "Ann", "--best", 1).out


def test_several_games_may_be_named(run, club):
    result(club, {"Ann": 1, "Bo": 0})
    result(club, {"Ann": 1, "Bo": 0}, partners=["Cy", "Di"])
    for games, matches in ((["whist"], 1), (["whist", "points"], 2)):
        flags = [f"--game={game}" for game in games]
        assert run("league", *flags, "--json").json[0]["matches"] == matches


def test_what_may_not_have_been_meant_is_warned_of(run, club):
    result(club, {"Ann": 1, "Bo": 0})
    assert "2nd place gets more than 1st" in run("league", "--points", "2,5,1").err
    assert "no points for a table of 2" in run("league", "--points", "4=5,3").err
    assert "two lists" in run("league", "--points", "5,3", "--points", "4,2", code=1).err
    assert "No match has the tag 'cpu' yet" in run("league", "save", "cpu", "--points", "1").err


def test_a_scheme_is_saved_listed_and_removed(run, club):
    result(club, {"Ann": 1, "Bo": 0}, tags=["cup"])
    assert "needs points" in run("league", "save", "cup", "--best", 3, code=1).err
    run("league", "save", "cup", "--points", "7,2", "--attendance", "1", "--by", "Bo")
    assert [row["points"] for row in run("league", "--tag", "cup", "--json").json] == [8, 3]
    assert "cup, saved by Bo" in run("league", "schemes").out
    assert "before it was" in run("league", "save", "cup", "--points", "3=6,4,2").err
    run("league", "remove", "cup")
    assert run("league", "schemes", "--json").json == []
    assert "Me removed the scheme of 'cup'" in run("changes").out


def test_an_empty_report_never_replaces_a_good_one(run, club, tmp_path):
    result(club, {"Ann": 1, "Bo": 0})
    file = tmp_path / "r.pdf"
    assert "name it .html" in run("report", "--output", file).err
    good = file.read_bytes()
    assert "stays as it is" in run("report", "--output", file, "--game", "hearts", code=1).err
    assert file.read_bytes() == good
    assert "not its tables" in run("audit", "--against", file).err
