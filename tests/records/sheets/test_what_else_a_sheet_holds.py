"""Titles, totals, standings, places and helper columns. A line of a sheet ends at each `|`."""

import pytest

from tests.support.workbooks import edited, workbook

RESULTS = "--game points --cells results"
ROUNDS = "--game points --cells points --finish"
MATCHES = [["Date", "Eli", "Max"], ["2026-02-01", 5, 3], ["2026-02-08", 1, 9]]
BOTH = [{"Eli": 5, "Max": 3}, {"Eli": 1, "Max": 9}]


@pytest.fixture
def check(run, sheet):
    def check(content, flags, code=0):
        file = sheet(content.replace("|", "\n") if isinstance(content, str) else content)
        found = run("check", file, "--json", *flags.split(), code=code)
        found.scores = [
            dict(zip(m["players"], m["scores"], strict=True)) for m in found.json if m["ok"]
        ]
        return found

    return check


@pytest.mark.parametrize(
    "content",
    [
        "Round,Eli,Max,,Round,Siv,Ulf|1,1,2,,1,3,4|2,5,6,,2,7,8",
        "Table 1,,,Table 2,|Eli,Max,,Siv,Ulf|1,2,,3,4|5,6,,7,8",
    ],
)
def test_tables_side_by_side(check, content):
    assert check(content, ROUNDS).scores == [{"Eli": 6, "Max": 8}, {"Siv": 10, "Ulf": 12}]


@pytest.mark.parametrize(
    "content",
    [
        "Date,Eli,Max|2026-02-01,5,3|2026-02-08,1,9|,6,12",
        "Date,Eli,Max,,Player,Total|2026-02-01,5,3,,Eli,6|2026-02-08,1,9,,Max,12",
        "Unnamed: 0,Eli,Max,High score,Pott|0,5,3,5,20|1,1,9,9,20",
        "Winner,Loser,Loser Score,Winner Score|Eli,Max,3,5|Max,Eli,1,9",
        "Play ID,Date,Player,Score|7,1.2.2026,Eli,5|7,1.2.2026,Max,3|"
        "8,1.2.2026,Eli,1|8,1.2.2026,Max,9",
        workbook(Year=MATCHES, Summary=[["Year", "Eli", "Max"], [2026, 6, 12]]),
        workbook(A=MATCHES, B=[["Player", "Played", "Points"], ["Eli", 2, 6], ["Max", 2, 12]]),
        edited(
            workbook(A=[[*row, extra] for row, extra in zip(MATCHES, ["x2", 99, 99], strict=True)]),
            b"<sheetData>",
            b'<cols><col min="4" max="4" hidden="1"/></cols><sheetData>',
        ),
    ],
    ids=lambda content: content[:20] if isinstance(content, str) else "workbook",
)
def test_what_is_no_match_and_no_player(check, content):
    assert check(content, RESULTS).scores == BOTH


def test_tables_side_by_side_keep_every_player_and_share_the_date(check):
    found = check("Date,Round,Eli,Max,,Round,Siv,Ulf,,Eva|1.2.2026,1,1,2,,1,3,4,,9", ROUNDS)
    assert found.scores == [{"Eli": 1, "Max": 2}, {"Siv": 3, "Ulf": 4, "Eva": 9}]
    beside = check("Date,Table,,Eli,Max,,Player,Total|1.2.2026,1,,5,3,,Eli,5|,,,,,,Max,3", RESULTS)
    assert [match["played_on"] for match in found.json + beside.json] == ["2026-02-01"] * 3


@pytest.mark.parametrize("title", ["Club night,,,,2026-02-01", "Us,,,Them,"])
def test_a_title_does_not_part_one_table(check, title):
    assert len(check(f"{title}|Eli,Max,,Siv,Ulf|1,2,,3,4", ROUNDS).scores) == 1


def test_a_name_in_two_columns(check):
    rows = "Datum;Name;Vorname;Punkte|1.2.2026;Berg;Eli;5|1.2.2026;Berg;Max;3"
    assert check(rows, RESULTS).scores == [{"Eli Berg": 5, "Max Berg": 3}]


def test_partners_and_named_games_without_cards(check):
    found = check("Game,Eli & Siv,Max & Ulf|Canasta,50,20", RESULTS)
    assert found.scores == [{"Eli": 50, "Siv": 50, "Max": 20, "Ulf": 20}]
    assert (found.json[0]["game"], found.json[0]["places"]) == ("points:canasta", [1, 1, 3, 3])


@pytest.mark.parametrize(
    "content",
    [
        "2026-02-01|Eli,Max|5,3",
        "Club night|Sunday, 1 February 2026|Eli,Max|5,3",
        "Our club|Date:,1.2.2026|Round,Eli,Max|1,5,3",
        "Year,Date,Eli,Max|2026,1 Feb,5,3",
    ],
)
def test_a_date_outside_its_column(check, content):
    assert [match["played_on"] for match in check(content, ROUNDS).json] == ["2026-02-01"]


@pytest.mark.parametrize("title", ["Exported:,2026-02-01", "Printed 1.2.2026", "Since 1 Feb 2026"])
def test_a_title_with_some_other_date_dates_nothing(check, title):
    assert [match["played_on"] for match in check(f"{title}|Eli,Max|5,3", ROUNDS).json] == [None]


def test_a_written_place_breaks_a_tie(check):
    rows = "Match,Player,Score,Rank|1,Eli,10,2|1,Max,10,1|1,Siv,5,3"
    assert check(rows, RESULTS).json[0]["places"] == [2, 1, 3]


def test_points_beside_totals_are_not_totals(check):
    rows = "Round,Player,Score,Running total|1,Eli,5,5|1,Max,3,3|2,Eli,2,7|2,Max,9,12"
    assert check(rows, "--game points").scores == [{"Eli": 7, "Max": 12}]


@pytest.mark.parametrize(
    ("content", "flags", "words"),
    [
        ("Eli,Max|5,3", RESULTS, "counts as played today"),
        ("Eli,Max,Vika|5,3,1", RESULTS, "--column Vika=player"),
        ("Eli,Max,Winner|5,3,Max", RESULTS, "says that 'Max' won"),
        ("Match,Player,Score,Winner|1,Eli,5,no|1,Max,3,yes", RESULTS, "says that 'Max' won"),
        ("Eli,Max,,Siv,Ulf|1,2,,3,4", ROUNDS, "read as one table"),
        ("Spiel,Eli,Max|1,24,0|2,0,-48|3,0,36", ROUNDS, "--column Spiel=round"),
    ],
)
def test_a_likely_reading_is_taken_with_a_warning(check, content, flags, words):
    assert words in check(content, flags).err


@pytest.mark.parametrize(
    ("content", "flags", "words"),
    [
        ("Match,Player,Score,Place|1,Eli,10,1|1,Max,70,2", RESULTS, "wins=lowest"),
        ("Date,Eli,Max|19-03-12,1,2|19-03-26,3,4", RESULTS, "2019-03-12 (--dates ymd)"),
        ("Date,Eli,Max|240105,1,2", RESULTS, "2024-01-05 (--dates ymd)"),
        ("Date,Eli,Max,Siv|1.2.2026,1,2,3|8.2.2026,2,1,3|,3,3,7", RESULTS, "total is written 7"),
        ("Eli,Max|5,3|1,9|6,12", RESULTS, "a match, or the totals"),
        ("Eli,Max,Ydhens|5,3,8|1,9,10|2,2,4|0,7,7", RESULTS, "worked out from the others"),
        (
            "Part,Eli,Max|Ones,3,2|Sum,3,2|Chance,22,20|Total,25,22",
            f"{ROUNDS} --ignore Part",
            "total is written",
        ),
        (
            "Round,Table,Player,Score|1,1,A1,5|1,1,Bo,7|1,2,Cy,9|1,2,Di,1|2,1,Cy,8|2,1,Bo,1",
            ROUNDS,
            "changes tables",
        ),
        ("Game,Eli,Max|Catan,5,3", "--cells results", "--game points"),
        ("Eli,Max,Siv,Ulf|5,8,13,|,13,13,", "--game hearts --cells points", "never 0"),
    ],
)
def test_a_doubtful_reading_is_refused(check, content, flags, words):
    assert words in check(content, flags, code=1).out
