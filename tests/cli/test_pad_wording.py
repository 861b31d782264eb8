"""What the terminal says of a pad's entries and corrections."""

import pytest

from tests.support.playing import scored

FOUR = ("Ann", "Bo", "Cy", "Di")
FIX = ("--reason", "a slip", "--yes")


def rows(out):
    return [line.split() for line in out.splitlines()]


def test_a_teams_tricks_are_told_as_the_teams(run, club):
    match = scored(club, seats=FOUR, game="whist")
    run("score", match, typed="tricks 9 4\ntricks 4 3 3 3\nend\n")
    replay = run("replay", match).out
    assert "Reported: Ann & Cy took 9, Bo & Di took 4" in replay
    assert "Reported: Ann took 4, Bo took 3, Cy took 3, Di took 3" in replay
    told = run("correct", match, "--round", 1, "--tricks", "8 5", *FIX).out
    assert "Round 1 is Ann & Cy took 8, Bo & Di took 5; it was Ann & Cy took 9" in told
    assert "2 rounds. Longest" in " ".join(run("stats", "player", "Ann").out.split())


@pytest.mark.parametrize(
    ("entry", "words"), [("left Cy", "Cy stayed after all"), ("end", "play went on after round 1")]
)
def test_an_undo_says_what_did_not_happen(run, club, entry, words):
    match = scored(club, "2 3 4")
    run("score", match, entry)
    assert f"Me says: {words}. Reason" in run("score", match, "undo").out


def test_a_round_after_which_somebody_left_is_told_as_dropped(run, club):
    match = scored(club, "2 3 4", "5 6 7")
    run("score", match, "left Cy")
    run("correct", match, "--round", 2, "--drop", *FIX)
    assert club.audit(match).corrections[0].what == "round 2 dropped: Ann 5, Bo 6, Cy 7"
    assert club.view(match).left == (2,)


def test_audit_mentions_rounds_that_no_longer_count(run, club):
    match = scored(club, *[[0, 1, 2]] * 3)
    assert "no longer" not in run("audit", match).out
    run("correct", match, "--round", 1, "--points", "0 1 22", *FIX)
    assert "2 later rounds on record no longer count." in run("audit", match).out
    assert not club.audit(match).in_part


def test_the_sheet_has_a_dash_for_who_is_out(run, club):
    match = scored(club, "A 2 3", game="agurk", options={"lives": 1, "limit": 14})
    sheet = rows(run("score", match, "2 5").out)
    assert ["1", "14", "0", "0"] in sheet
    assert ["2", "-", "0", "5"] in sheet


def test_a_day_years_back_is_doubted(run):
    table = ("score", "--seat", "Ann", "--seat", "Bo", "--date")
    assert "2016-03-14 is more than a year ago" in run(*table, "2016-03-14").err
    assert "a year ago" not in run(*table, "yesterday").err


def test_points_that_lose_the_bags_are_warned_of_where_they_are_given(run, club):
    match, lost = scored(club, seats=FOUR, game="spades"), "do not tell a round's bags"
    typed = ["3/6 0/0 2/5 2/2", "3/4 3/3 3/3 3/3", "points 61 60", "points 61 60"]
    assert [lost in run("score", match, line).err for line in typed] == [False, False, True, False]
    fix = ("correct", match, "--points", "56 120", *FIX, "--round")
    assert [lost in run(*fix, *more).err for more in ([1], [3], [3, "--insert"])] == [
        True,
        False,
        True,
    ]
    assert club.audit(match).doubts == {}


@pytest.mark.parametrize("wins", ["lowest", "highest"])
def test_fewer_rounds_are_shown_and_warned_of_where_they_help(run, club, wins):
    match = scored(club, [5, 6, 7], game="points", options={"wins": wins})
    assert "Played" not in run("score", match, "score").out
    joined, sheet, result = (run("score", match, line) for line in ("join Di", "1 - 1 2", "end"))
    assert ["Played", "2", "1", "2", "1"] in rows(sheet.out)
    assert ["Di", "2", "1"] in [row[1:4] for row in rows(result.out)]
    for told in (joined.err, sheet.out, result.out):
        assert ("fewer rounds is an advantage" in told) == (wins == "lowest")
